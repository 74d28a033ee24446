import {
  BadRequestException,
  Body,
  Controller,
  Get,
  HttpCode,
  Inject,
  NotFoundException,
  Param,
  Post,
} from '@nestjs/common';
import { SumeReceiver } from '@org/sume-nest';
import { Generations } from './generations.js';

@Controller()
export class AppController {
  constructor(
    @Inject(Generations) private readonly generations: Generations,
    @Inject(SumeReceiver) private readonly receiver: SumeReceiver,
  ) {}

  @Post('generations')
  @HttpCode(202)
  submit(@Body('prompt') prompt: unknown) {
    if (typeof prompt !== 'string' || !prompt) throw new BadRequestException('`prompt` must be text.');
    return this.generations.submit(prompt, this.receiver);
  }

  @Get('generations/:id')
  async find(@Param('id') id: string) {
    const generation = await this.generations.find(id);
    if (!generation) throw new NotFoundException();
    return generation;
  }

  @Get('runs')
  runs() {
    return this.generations.runs();
  }
}
