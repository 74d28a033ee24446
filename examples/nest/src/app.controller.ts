import {
  Body,
  Controller,
  Get,
  Headers,
  HttpCode,
  HttpException,
  Inject,
  Param,
  Post,
  Query,
} from '@nestjs/common';
import { type HandlerContext, type SumeEvent, SumeHandler, SumeReceiver } from '@org/sume-nest';
import { Generations } from './generations.js';

@Controller()
export class AppController {
  constructor(
    @Inject(Generations) private readonly generations: Generations,
    @Inject(SumeReceiver) private readonly receiver: SumeReceiver,
  ) {}

  onApplicationBootstrap() {
    return this.generations.resume(this.receiver);
  }

  @Post('generations')
  @HttpCode(202)
  submit(@Body('prompt') prompt: unknown, @Headers('idempotency-key') key?: string) {
    if (typeof prompt !== 'string' || !prompt) throw new HttpException('`prompt` must be text.', 400);
    return this.generations.submit(this.receiver, prompt, key);
  }

  @Get('generations/:id')
  async find(@Param('id') id: string, @Query('wait') wait?: string) {
    const generation = await this.generations.find(this.receiver, id, wait !== undefined);
    if (!generation) throw new HttpException('No generation has this id.', 404);
    return generation;
  }

  @Get('runs')
  runs() {
    return this.generations.runs();
  }

  @Get('ready')
  async ready() {
    if (!(await this.receiver.health()).ready) throw new HttpException('Not ready.', 503);
  }

  @SumeHandler('job')
  onJob(event: SumeEvent<'job'>, ctx: HandlerContext) {
    return this.generations.onJob(event, ctx);
  }

  @SumeHandler('run')
  onRun(event: SumeEvent<'run'>, ctx: HandlerContext) {
    return this.generations.onRun(event, ctx);
  }
}
