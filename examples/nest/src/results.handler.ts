import { Inject, Injectable } from '@nestjs/common';
import { type HandlerContext, type SumeEvent, SumeHandler } from '@org/sume-nest';
import { Generations } from './generations.js';

@Injectable()
export class ResultsHandler {
  constructor(@Inject(Generations) private readonly generations: Generations) {}

  @SumeHandler('job')
  job(event: SumeEvent<'job'>, ctx: HandlerContext) {
    return this.generations.recordJob(event, ctx);
  }

  @SumeHandler('run')
  run(event: SumeEvent<'run'>) {
    return this.generations.recordRun(event);
  }
}
