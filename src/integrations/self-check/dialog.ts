import { ID } from "../../host/paths.js";
import { Refusal, copyText, t } from "../../host/text.js";
import { LiveDialog, type Preview } from "../../applications/dialogs/live-dialog.js";
import { guarded } from "../../applications/views/waiting.js";
import { isOpen } from "../../applications/windows.js";
import { PROBES, reportOf, runSelfCheck, summaryOf, type Finding } from "./run.js";

const GLYPHS = { passed: "check", failed: "xmark", skipped: "minus" };
const TOTAL = Object.keys(PROBES).length;

class SelfCheck extends LiveDialog {
  static override DEFAULT_OPTIONS = {
    position: { width: 560 },
    actions: guarded<SelfCheck>({
      run() {
        return this.run(() => this.#check());
      },
    }),
  };

  protected readonly subject = "selfCheck";
  #findings: Finding[] = [];

  override watches(): boolean {
    return false;
  }

  async #check(): Promise<void> {
    if (!game.user.isGM) throw new Refusal("gmOnly");
    this.#findings = [];
    for await (const finding of runSelfCheck()) {
      if (!isOpen(this)) return;
      this.#findings.push(finding);
      void this.refresh();
    }
  }

  protected preview(): Preview {
    const findings = this.#findings;
    const done = findings.length === TOTAL;
    const failedFirst = findings.toSorted((a, b) => Number(b.verdict === "failed") - Number(a.verdict === "failed"));
    const view = {
      summary: done ? summaryOf(findings) : t("SelfCheck.progress", { done: findings.length, total: TOTAL }),
      findings: failedFirst.map((finding) => ({ ...finding, glyph: GLYPHS[finding.verdict] })),
    };
    return { view, accept: done ? () => copyText(reportOf(findings)) : undefined };
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu(ID, "selfCheck", {
    name: "ARMOUR.SelfCheck.name",
    label: "ARMOUR.SelfCheck.name",
    hint: "ARMOUR.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheck,
    restricted: true,
  });
}
