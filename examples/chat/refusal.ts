/** A request that gets an HTTP error. The message is sent to the client, so it must hold no judged text. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
