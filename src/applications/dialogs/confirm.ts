import { renderChild, type Parent } from "../windows.js";

/** `action` is the key of the title and of the button. `DialogV2.confirm` would open away from a detached sheet. */
export function confirm(action: string, question: string, parent?: Parent): Promise<boolean> {
  return new Promise((resolve) => {
    const dialog = new foundry.applications.api.DialogV2({
      window: { title: action },
      content: foundry.utils.escapeHTML(question),
      buttons: [
        { action: "yes", label: action },
        { action: "no", label: "ARMOUR.Do.cancel", default: true },
      ],
      submit: async (answer) => resolve(answer === "yes"),
    });
    dialog.addEventListener("close", () => resolve(false));
    void renderChild(dialog, parent);
  });
}
