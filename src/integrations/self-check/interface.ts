/** What the system takes for granted about its host's page. */
import type { Subject } from "../../applications/sheets/fields.js";
import { isOpen, type Parent } from "../../applications/windows.js";
import { ID } from "../../host/paths.js";
import { viewedHeight } from "../../host/versions.js";
import { expect, expectSoon, type Probes } from "./probe.js";
import { dummy, made, scratchActor } from "./scratch.js";

const TURNS = 100;

/** Tries something on an element that is in the page only for so long. */
async function whileShown(element: HTMLElement, trial: () => unknown): Promise<void> {
  document.body.append(element);
  try {
    await trial();
  } finally {
    element.remove();
  }
}

async function onSheet({ sheet }: Subject, trial: (root: HTMLElement, sheet: Parent) => Promise<void>): Promise<void> {
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return expect(sheet?.constructor.name, "");
  try {
    await sheet.render({ force: true });
    await trial(sheet.element, sheet);
  } finally {
    await sheet.close();
  }
}

/** Sees that a sheet shows what it should, in our styles and words, and follows a change. */
function look(subject: Subject, selector: string): Promise<void> {
  return onSheet(subject, async (root) => {
    const styled = getComputedStyle(made(root.querySelector(selector))).getPropertyValue("--aa-rule") !== "";
    const labels = [...root.querySelectorAll<HTMLLabelElement>(".form-group > label")];
    const amiss = labels.filter(({ control, textContent }) => !control || /ARMOUR\.|system\./.test(textContent));
    const sliders = root.querySelectorAll("range-picker").length;
    expect([subject.type, styled, sliders, ...amiss.map(({ textContent }) => textContent)], [subject.type, true, 0]);
    const name = foundry.utils.randomID();
    await subject.update({ name });
    await expectSoon(() => root.querySelector<HTMLInputElement>("[name=name]")?.value, name);
  });
}

export const INTERFACE: Probes = {
  async sheets() {
    for (const type of ["character", "npc"] as const) await look((await dummy(type)).actor, ".aa-board [data-tile]");
    const pile = await scratchActor("loot");
    await look(pile, "[data-item-id]");
    for (const item of pile.items.contents) await look(item, ".form-group");
  },
  async sheetControls() {
    await onSheet((await dummy("character")).actor, async (root) => {
      const click = (selector: string): void => made(root.querySelector<HTMLElement>(selector)).click();
      click("[data-action=more]");
      await expectSoon(() => !!document.querySelector("#context-menu .context-item")?.textContent.trim(), true);
      click("[data-action=tab][data-tab=effects]");
      await expectSoon(() => root.querySelector<HTMLElement>(".tab.active")?.dataset.tab, "effects");
    });
  },
  async rerender() {
    const { actor } = await dummy("npc");
    await onSheet(actor, async (_root, sheet) => {
      const render = { over: false, open: true };
      void sheet.render().finally(() => (render.over = true));
      // A render can be over before a timer fires.
      for (let turn = 0; turn < TURNS && !render.over; turn++) render.open &&= isOpen(await Promise.resolve(sheet));
      await sheet.close();
      expect([render.open, isOpen(sheet)], [true, false]);
    });
  },
  async submit() {
    const { actor, plate } = await dummy("npc");
    for (const subject of [actor, plate]) {
      const before = subject.toObject().system;
      await onSheet(subject, async (_root, sheet) => void (await sheet.submit()));
      expect(subject.toObject().system, before);
    }
  },
  async fields() {
    await onSheet((await dummy("npc")).actor, async (root) => {
      const box = made(root.querySelector("input[type=checkbox]"));
      const glyphs = ["::before", "::after"].map((part) => getComputedStyle(box, part).content);
      expect([getComputedStyle(box).appearance, ...glyphs], ["auto", "none", "none"]);
      expect(!!root.querySelector('[name="system.vl"][data-delta]'), true);
    });
  },
  async editor() {
    await onSheet((await dummy("character")).actor, async (root, sheet) => {
      sheet.changeTab("notes", "primary");
      await sheet.render();
      const isClosed = (): boolean => made(root.querySelector("prose-mirror")).classList.contains("inactive");
      await expectSoon(isClosed, true);
      made(root.querySelector<HTMLElement>("prose-mirror button")).click();
      await expectSoon(isClosed, false);
    });
  },
  async compactSheet() {
    const { actor, plate } = await dummy("npc");
    await onSheet(actor, async (root) => {
      const width = (): number => parseFloat(root.style.width);
      const full = width();
      await plate.delete();
      await expectSoon(() => [!!root.querySelector(".aa-board"), width() < full], [false, true]);
    });
  },
  async enrichers() {
    const { enrichers } = CONFIG.TextEditor;
    let rendered = 0;
    const trial = {
      id: `${ID}-self-check`,
      pattern: /\[\[\/self-check]]/g,
      enricher: async () => document.createElement("button"),
      onRender: (element: HTMLElement) => (rendered += element.querySelectorAll("button").length),
    };
    enrichers.push(trial);
    try {
      const innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/self-check]]");
      await whileShown(Object.assign(document.createElement("div"), { innerHTML }), () =>
        expectSoon(() => rendered, 1),
      );
    } finally {
      enrichers.splice(enrichers.indexOf(trial), 1);
    }
  },
  buttonFocus() {
    const form = document.createElement("form");
    const button = form.appendChild(document.createElement("button"));
    return whileShown(form, () => {
      button.focus({ preventScroll: true });
      const held = game.keyboard?.hasFocus;
      button.blur();
      expect([held, game.keyboard?.hasFocus], [true, false]);
    });
  },
  level() {
    if (!canvas?.ready) return "noCanvas";
    const { level = "", elevation = 0 } = viewedHeight();
    return expect([!!level, typeof elevation], [game.release.generation > 13, "number"]);
  },
  async figureToken() {
    if (!canvas?.ready) return "noCanvas";
    const { actor, token } = await dummy("character");
    const viewed = canvas?.scene;
    await token.parent?.view();
    try {
      const shown = (): unknown => {
        const { mesh, texture, w = 0 } = token.object ?? {};
        return mesh && { swapped: mesh.texture !== texture, fits: Math.abs(mesh.width - w) < 1 };
      };
      await expectSoon(shown, { swapped: true, fits: true });
      await token.object?.draw();
      await expectSoon(shown, { swapped: true, fits: true });
      await actor.update({ system: { figureToken: false } });
      await expectSoon(shown, { swapped: false, fits: true });
    } finally {
      await viewed?.view();
    }
    return undefined;
  },
  doubleClick() {
    const core = foundry.canvas.placeables.Token.prototype;
    expect(["_canView" in core, "_onClickLeft2" in core], [true, true]);
  },
};
