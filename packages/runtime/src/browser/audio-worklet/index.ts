import { AudioQueue, PROCESSOR_NAME } from "../audio-queue.ts";

// The audio thread's globals, which TypeScript's DOM library leaves out.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;

class SpeakerProcessor extends AudioWorkletProcessor {
  private readonly queue = new AudioQueue();

  constructor() {
    super();
    this.port.onmessage = (event: MessageEvent<Int16Array>): void => this.queue.push(event.data);
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    this.queue.pull(outputs[0][0]);
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, SpeakerProcessor);
