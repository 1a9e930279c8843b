/** What each file of this folder exports. */
export interface Command {
  /** Shown by `--help`. */
  help: string;
  /** Results go to standard output. What it throws is shown as a message, without a stack trace. */
  run(args: string[]): void | Promise<void>;
}
