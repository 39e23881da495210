export type Words = Record<string, string | number>;

/** A string of ours from the language file, as plain text. */
export function t(key: string, words?: Words): string {
  if (!words) return game.i18n.localize(`ARMOUR.${key}`);
  const data = Object.fromEntries(Object.entries(words).map(([name, value]) => [name, String(value)]));
  return game.i18n.format(`ARMOUR.${key}`, data);
}

/** Something that may not be done, and why. It keeps its key so that it can cross to a user of another language. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    readonly words: Words = {},
  ) {
    super(t(`Refusal.${key}`, words));
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A description, less what its owner keeps secret. */
export function withoutSecrets(html: string): string {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const secret of holder.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return holder.innerHTML;
}

// Notifications are drawn as HTML, and ours quote names that users typed.
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text));
}

/** Runs what a user asked for, and tells them if it fails. Resolves to whether it worked. */
export const attempt = (action: () => unknown): Promise<boolean> => attemptAll([action]);

/** Runs them all at once, and tells of each distinct failure once. */
export async function attemptAll(actions: (() => unknown)[]): Promise<boolean> {
  const told = new Set<string>();
  const tries = actions.map(async (action) => {
    try {
      await action();
    } catch (error) {
      if (told.has(messageOf(error))) return;
      told.add(messageOf(error));
      notify(error instanceof Refusal ? "warn" : "error", messageOf(error));
      if (!(error instanceof Refusal)) console.error(error);
    }
  });
  await Promise.all(tries);
  return told.size === 0;
}

export async function copyText(text: string): Promise<void> {
  await game.clipboard.copyPlainText(text);
  notify("info", t("Dialog.copied"));
}
