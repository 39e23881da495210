import { asCharacter, partyMembers } from "../../actions/party/members.js";
import { mayCreate, newCharacter } from "../../actions/party/new-character.js";
import { rollOnce, rolledBy, type Rolled } from "../../actions/party/rolled.js";
import { drawnWares, picked, rollKeepsake, rollLot, startingStock } from "../../actions/party/starting-stock.js";
import type { StartingStock, Stocked } from "../../actions/party/starting-stock.js";
import type { Character } from "../../data/actor/character.js";
import { freshLook } from "../../data/actor/look.js";
import { bulkOfCoins, isArmour, isClothing, isWeapon } from "../../data/inventory.js";
import { isOn, ruleOptions } from "../../host/settings.js";
import { Refusal, t } from "../../host/text.js";
import { BLOWS_IN_A_FIGHT, arrange } from "../../rules/arrange.js";
import { NEW_CHARACTER } from "../../rules/attack.js";
import { costOf, kitBulk, motleyKit, withAmmunition, type Means } from "../../rules/kit.js";
import { isPlain, lookFrom, type Look } from "../../rules/looks.js";
import { isWorn } from "../../rules/piece.js";
import { armourRating } from "../../rules/rating.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";
import { figureFrom, figureView } from "../figure/view.js";
import { rowNames } from "../views/board.js";
import { guarded } from "../views/waiting.js";
import type { Parent, WindowOptions } from "../windows.js";

const SHELVES = ["weapon", "armour", "gear"];
const SCARCE_SHELVES = ["armour", "weapon", "gear"];

function wareView(wares: [Stocked, ...Stocked[]]): View {
  const [{ id, item, piece, background }, ammunition] = wares;
  const notes = [
    isWeapon(item) && item.system.damage,
    ammunition && t("Party.with", { name: ammunition.item.name }),
    piece &&
      (piece.fit === "shield" && !isWorn(piece)
        ? t("Fit.shield")
        : rowNames(isWorn(piece) ? piece.cells : piece.shape)),
    piece && t("Party.durability", { durability: piece.durability, ctc: piece.ctc, mtc: piece.mtc }),
  ];
  const [name, img, price, bulk] = [item.name, item.img, costOf(wares), kitBulk(wares)];
  return { id, name, img, price, bulk, own: !!background, notes: notes.filter(Boolean).join(" · ") };
}

const meansOf = (purse: number, blank?: Character): Means => ({
  purse,
  slots: blank?.system.slots ?? NEW_CHARACTER.slots,
});

class NewCharacter extends LiveDialog {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 720 },
    actions: guarded<NewCharacter>({
      rollKit() {
        this.#motley = undefined;
        this.#shopping = false;
        return this.refresh();
      },
      rollBackground() {
        return this.enter("background", rollKeepsake(this.stock, this.#keepsake)?.id);
      },
      rollLook() {
        this.#look = freshLook(this.#look.people);
        return this.refresh();
      },
      shop() {
        this.#shopping = true;
        return this.refresh();
      },
    }),
  };

  protected readonly subject = "newCharacter";
  #look: Look;
  #shopping = false;
  /** The kit that was last rolled, where that is allowed, and the keepsake that it was rolled around. */
  #motley: { own?: Stocked; kit: Stocked[] } | undefined;

  constructor(
    private readonly stock: StartingStock,
    private readonly rolled: Rolled,
    private readonly blank?: Character,
  ) {
    super();
    this.#look = blank && !isPlain(blank.system.look) ? lookFrom(blank.system.look) : freshLook();
  }

  get #means(): Means {
    return meansOf(this.rolled.purse.coins, this.blank);
  }

  get #wares(): Stocked[] {
    return isOn("scarceStart") ? drawnWares(this.stock, this.rolled.lot.draw) : this.stock.wares;
  }

  get #keepsake(): Stocked | undefined {
    const chosen = (isOn("scarceStart") ? undefined : this.entered("background")) ?? this.rolled.lot.keepsake;
    return this.stock.keepsakes.find(({ id }) => id === chosen);
  }

  /** Absent while the player shops. */
  #kit(): Stocked[] | undefined {
    if (this.#shopping) return undefined;
    if (isOn("scarceStart")) return picked(this.stock, this.rolled.lot.kit);
    const own = this.#keepsake;
    if (!this.#motley || this.#motley.own !== own) {
      const kit = motleyKit(this.#wares, this.#means, CONFIG.Dice.randomUniform, {
        ...ruleOptions(),
        bulkOfCoins,
        own,
      });
      this.#motley = { own, kit };
    }
    return this.#motley.kit;
  }

  /** What is ticked, with its armour put on as Best fit would. */
  #basket(answers: Answers): Stocked[] {
    const ticked = this.#wares.filter(({ id }) => answers.ticked(`ware-${id}`));
    const wares = [this.#keepsake ?? [], ticked].flat().flatMap(withAmmunition);
    const options = this.blank?.system.fitOptions ?? { ...ruleOptions(), blows: BLOWS_IN_A_FIGHT };
    const fitted = arrange(
      wares.flatMap(({ piece }) => piece ?? []),
      options,
    );
    return wares.map((ware) => ({ ...ware, piece: fitted.find(({ id }) => id === ware.id) }));
  }

  protected override fields(): View {
    const { purse } = this.#means;
    const [kit, keepsake, scarce] = [this.#kit(), this.#keepsake, isOn("scarceStart")];
    const backgrounds = this.stock.keepsakes.map(({ id, background }) => ({
      value: id,
      label: background?.name ?? "",
    }));
    const affordable = this.#wares.filter((ware) => costOf(withAmmunition(ware)) <= purse);
    const shelf = (type: string): View[] =>
      affordable
        .filter(({ item }) => item.type === type)
        .sort((a, b) => a.item.name.localeCompare(b.item.name))
        .map((ware) => wareView(withAmmunition(ware)));
    return {
      uid: this.id,
      name: this.blank?.name,
      purse,
      scarce,
      background: keepsake && { id: keepsake.id, ...keepsake.background },
      backgrounds: backgrounds.sort((a, b) => a.label.localeCompare(b.label)),
      hint: scarce
        ? t(kit ? "Party.scarceKitHint" : "Party.scarceShopHint")
        : t(kit ? "Party.kitHint" : "Party.shopHint"),
      kit: (kit ?? [keepsake ?? []].flat()).map((ware) => wareView([ware])),
      // The drawn armour is what there is to decide about.
      shelves: !kit && (scarce ? SCARCE_SHELVES : SHELVES).map((type) => ({ type, wares: shelf(type) })),
    };
  }

  protected preview(answers: Answers): Preview {
    const { blank, rolled } = this;
    // By a request from before a reload, or from another tab.
    if (rolledBy(game.user)?.id !== rolled.id) void this.close();
    const { purse, slots } = this.#means;
    const kit = this.#kit() ?? this.#basket(answers);
    const name = answers.text("name").trim();
    const tiles = kit.flatMap(({ item, piece }) =>
      piece && isArmour(item) ? [{ piece, material: item.system.material }] : [],
    );
    const pieces = tiles.map(({ piece }) => piece);
    const weapons = kit.flatMap(({ item }) => (isWeapon(item) ? [item.name] : []));
    const cost = costOf(kit);
    const used = kitBulk(kit) + bulkOfCoins(purse - cost);
    const clothing = kit.flatMap(({ item }) => (isClothing(item) ? [item.name] : []));
    const look = this.#look;
    const spare = pieces.filter((piece) => !isWorn(piece)).map((piece) => piece.name);
    const view = {
      figure: figureView(figureFrom(tiles, { weapons, clothing, look, img: blank?.img ?? undefined }), {
        uid: this.id,
      }),
      ar: armourRating(pieces, ruleOptions()).ar,
      left: purse - cost,
      used,
      slots,
      warnings: [
        weapons.length === 0 && t("Party.noWeapon"),
        used > slots && t("Party.tooHeavy"),
        spare.length > 0 && t("Party.spare", { names: spare.join(", ") }),
      ].filter(Boolean),
    };
    if (cost > purse) return { view, problem: new Refusal("overPurse", { cost, purse }).message };
    if (!name) return { view, problem: new Refusal("needsName").message };
    const accept = async (): Promise<void> => {
      const actor = await newCharacter(name, rolled, kit, look, blank);
      await actor.sheet?.render(true);
    };
    return { view, accept };
  }
}

/** The blank character that this player has been given, if any. */
export const ownBlank = (): Character | undefined =>
  game.user.isGM ? undefined : partyMembers().find((actor) => actor.isOwner && actor.system.isBlank);

/** On the blank character given, or else the player's own, or else on one that the GM's browser will create. */
export async function openNewCharacter(actor: unknown = ownBlank(), parent?: Parent): Promise<unknown> {
  const blank = actor ? asCharacter(actor) : undefined;
  if (!blank && !mayCreate(game.user)) throw new Refusal("mayNotCreate");
  if (!blank && !game.users.activeGM) throw new Refusal("createNeedsGm");
  for (const app of foundry.applications.instances.values()) if (app instanceof NewCharacter) await app.close();
  const stock = await startingStock();
  const rolled = await rollOnce((purse) => rollLot(stock, meansOf(purse, blank)));
  return new NewCharacter(stock, rolled, blank).open(parent);
}
