import { asCharacter, partyMembers } from "../../actions/party/members.js";
import { mayCreate, newCharacter, startingStock, type Stocked } from "../../actions/party/new-character.js";
import { rollOnce, rolledBy, type Rolled } from "../../actions/party/rolled.js";
import type { Character } from "../../data/actor/character.js";
import { isArmour, isWeapon } from "../../data/inventory.js";
import { ruleOptions } from "../../host/settings.js";
import { Refusal, t } from "../../host/text.js";
import { BLOWS_IN_A_FIGHT, arrange } from "../../rules/arrange.js";
import { NEW_CHARACTER } from "../../rules/attack.js";
import { costOf, kitBulk, motleyKit, withAmmunition } from "../../rules/kit.js";
import { isWorn } from "../../rules/piece.js";
import { armourRating } from "../../rules/rating.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";
import { figureFrom, figureView } from "../figure/view.js";
import { rowNames } from "../views/board.js";
import { guarded } from "../views/waiting.js";
import type { Parent, WindowOptions } from "../windows.js";

const SHELVES = ["weapon", "armour", "gear"];

function wareView(wares: [Stocked, ...Stocked[]]): View {
  const [{ id, item, piece }, ammunition] = wares;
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
  return { id, name, img, price, bulk, notes: notes.filter(Boolean).join(" · ") };
}

class NewCharacter extends LiveDialog {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 720 },
    actions: guarded<NewCharacter>({
      rollKit() {
        this.#rollKit();
        return this.refresh();
      },
      shop() {
        this.#kit = undefined;
        return this.refresh();
      },
    }),
  };

  protected readonly subject = "newCharacter";
  /** Absent while the player shops. */
  #kit: Stocked[] | undefined;

  constructor(
    private readonly stock: Stocked[],
    private readonly rolled: Rolled,
    private readonly blank?: Character,
  ) {
    super();
    this.#rollKit();
  }

  get #means(): { purse: number; slots: number } {
    return { purse: this.rolled.purse.coins, slots: this.blank?.system.slots ?? NEW_CHARACTER.slots };
  }

  #rollKit(): void {
    this.#kit = motleyKit(this.stock, this.#means, CONFIG.Dice.randomUniform, ruleOptions());
  }

  /** What is ticked, with its armour put on as Best fit would. */
  #basket(answers: Answers): Stocked[] {
    const wares = this.stock.filter(({ id }) => answers.ticked(`ware-${id}`)).flatMap(withAmmunition);
    const options = this.blank?.system.fitOptions ?? { ...ruleOptions(), blows: BLOWS_IN_A_FIGHT };
    const fitted = arrange(
      wares.flatMap(({ piece }) => piece ?? []),
      options,
    );
    return wares.map((ware) => ({ ...ware, piece: fitted.find(({ id }) => id === ware.id) }));
  }

  protected override fields(): View {
    const { purse } = this.#means;
    const affordable = this.stock.filter((ware) => costOf(withAmmunition(ware)) <= purse);
    const shelf = (type: string): View[] =>
      affordable
        .filter(({ item }) => item.type === type)
        .sort((a, b) => a.item.name.localeCompare(b.item.name))
        .map((ware) => wareView(withAmmunition(ware)));
    return {
      uid: this.id,
      name: this.blank?.name,
      purse,
      kit: this.#kit?.map((ware) => wareView([ware])),
      shelves: !this.#kit && SHELVES.map((type) => ({ type, wares: shelf(type) })),
    };
  }

  protected preview(answers: Answers): Preview {
    const { blank, rolled } = this;
    // By a request from before a reload, or from another tab.
    if (rolledBy(game.user)?.id !== rolled.id) void this.close();
    const { purse, slots } = this.#means;
    const kit = this.#kit ?? this.#basket(answers);
    const name = answers.text("name").trim();
    const tiles = kit.flatMap(({ item, piece }) =>
      piece && isArmour(item) ? [{ piece, material: item.system.material }] : [],
    );
    const pieces = tiles.map(({ piece }) => piece);
    const weapons = kit.flatMap(({ item }) => (isWeapon(item) ? [item.name] : []));
    const [cost, used] = [costOf(kit), kitBulk(kit)];
    const spare = pieces.filter((piece) => !isWorn(piece)).map((piece) => piece.name);
    const view = {
      figure: figureView(figureFrom(tiles, { weapons }), { uid: this.id }),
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
      const actor = await newCharacter(name, rolled, kit, blank);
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
  const [stock, rolled] = await Promise.all([startingStock(), rollOnce()]);
  return new NewCharacter(stock, rolled, blank).open(parent);
}
