/** The user's input is at fault, so the message is shown without a stack trace. */
export class InputError extends Error {
  override name = "InputError";
}
