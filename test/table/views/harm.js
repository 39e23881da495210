import { command } from "../controls.js";
import { SAMPLE } from "../play.js";
import { cardOn, postHit, setRule } from "../stage.js";
import { openSidebar } from "../table.js";

export default {
  async wholeBody(page) {
    await setRule(page, "seeping", true);
    await openSidebar(page, "chat");
    const card = cardOn(page, await postHit(page, SAMPLE, { damage: 10, kind: "acid", row: "all" }));
    await command(card, "apply").click();
    await card.locator(".aa-remedy").first().waitFor();
    return card;
  },
};
