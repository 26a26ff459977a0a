/** A scene, or a question about one, that was refused. */
export class HeatwalkError extends Error {
  override readonly name = "HeatwalkError";
  readonly code: "invalid" | "too-large" | "unsupported";
  /** The key at fault. */
  readonly key: string;
  /** Its value, as given. */
  readonly value: string;

  constructor({ message, code, key, value }: Pick<HeatwalkError, "message" | "code" | "key" | "value">) {
    super(message);
    this.code = code;
    this.key = key;
    this.value = value;
  }
}
