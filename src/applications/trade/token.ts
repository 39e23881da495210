import { isSearchable } from "../../actions/inventory/sources.js";
import { attempt } from "../../host/text.js";
import { openSearch } from "./search-body.js";

type Token = foundry.canvas.placeables.Token;

/** Lets a double-click on a fallen foe search it, for those who don't own it. */
export class ArmourArrayToken extends foundry.canvas.placeables.Token {
  protected override _canView(...args: Parameters<Token["_canView"]>): boolean {
    return isSearchable(this.document) || super._canView(...args);
  }

  protected override _onClickLeft2(...args: Parameters<Token["_onClickLeft2"]>): void {
    if (this.isOwner || !isSearchable(this.document)) super._onClickLeft2(...args);
    else void attempt(() => openSearch(this.document));
  }
}
