export type MapToken = TokenDocument.Implementation;

export const selectedTokens = (): MapToken[] => canvas?.tokens?.controlled.map((token) => token.document) ?? [];
export const targetedTokens = (): MapToken[] => [...game.user.targets].map((token) => token.document);

export const allTokens = (): MapToken[] => game.scenes.contents.flatMap((scene) => scene.tokens.contents);

/** An actor's token, on `sceneId` if it has one there, and otherwise on the active scene. */
export function tokenOf(actor: Actor.Implementation, sceneId = canvas?.scene?.id): MapToken | undefined {
  if (actor.token) return actor.token;
  const scenes = [game.scenes.get(sceneId ?? ""), game.scenes.active];
  const tokens = scenes.flatMap((scene) => scene?.tokens.contents ?? []);
  return tokens.find((token) => token.actorLink && token.actorId === actor.id);
}

/** Its tokens on every scene. Foundry also counts previews, and tokens that are being deleted, as dependents. */
export const placedTokens = (actor: Actor.Implementation): MapToken[] =>
  actor.getDependentTokens().filter(({ id, parent }) => game.scenes.get(parent?.id ?? "")?.tokens.has(id ?? ""));

/** The token by which the table knows an actor: on the scene being viewed, the active one, or any other. */
const knownToken = (actor: Actor.Implementation): MapToken | undefined =>
  tokenOf(actor) ?? placedTokens(actor).find(({ actorLink }) => actorLink);

/** The name that players know it by, which for a disguised foe is its token's, placed or not. */
export const publicName = (actor: Actor.Implementation): string =>
  knownToken(actor)?.name ?? ((!actor.hasPlayerOwner && actor.prototypeToken.name) || actor.name);

export const isHidden = (actor: Actor.Implementation): boolean => !!knownToken(actor)?.hidden;

export function allActors(): Actor.Implementation[] {
  const unlinked = allTokens().flatMap((token) => (!token.actorLink && token.actor ? [token.actor] : []));
  return [...game.actors.contents, ...unlinked];
}

/** The world's actor with this uuid. Looked up by hand since `fromUuid` throws once a token is linked. */
export function actorAt(uuid: string): Actor.Implementation | undefined {
  const [root, id = "", , tokenId = ""] = uuid.split(".");
  const actor = root === "Scene" ? game.scenes.get(id)?.tokens.get(tokenId)?.actor : game.actors.get(id);
  return actor?.uuid === uuid ? actor : undefined;
}

export const owns = (user: User.Implementation, actor: Actor.Implementation): boolean =>
  actor.testUserPermission(user, "OWNER");
export const observes = (actor: Actor.Implementation | undefined, user: User.Implementation = game.user): boolean =>
  actor ? actor.testUserPermission(user, "OBSERVER") : user.isGM;

export const gmIds = (): string[] => ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
