const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Calls back as soon as the page has had its turn. */
export function inNextTask(then: () => void): void {
  // Timers are throttled, and an open message port would keep Node from exiting.
  const { setImmediate } = globalThis as { setImmediate?: (then: () => void) => void };
  if (setImmediate) setImmediate(then);
  else {
    waiting.push(then);
    channel ??= new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
    channel.port2.postMessage(0);
  }
}
