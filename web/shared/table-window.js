// How the browser version and its second window find each other.

export const WINDOW_MARK = "#window";

export const openChannel = () =>
  new BroadcastChannel(`inquest table ${new URL(".", location.href)}`);
