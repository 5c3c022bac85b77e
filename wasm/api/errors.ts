/** A refusal whose message is written for the user: it names the cause and the remedy. */
export class InputError extends Error {
  override name = "InputError";
}
