import type { Data } from "../shared/data.js";
import { WORLD_DOCUMENTS, applyDelta, collectionKey, embeddedNames, findById, packKey } from "../shared/documents.js";
import type { World, Write } from "../shared/protocol.js";

/** Where a write lands. */
export interface Place {
  siblings: Data[];
  parents: { documentName: string; source: Data }[];
  /** Set within an unlinked token, whose `actor` is only a working copy. */
  unlinked?: { token: Data; actor: Data };
}

export function actorOfToken(world: World, token: Data | undefined): Data | undefined {
  const base = findById(world.actors, token?.actorId);
  return base && !token?.actorLink ? applyDelta(base, token?.delta) : base;
}

export function locate(world: World, { parentUuid, documentName, pack }: Write): Place {
  if (pack) return { siblings: (world[packKey(pack)] ??= []), parents: [] };
  const steps = parentUuid?.split(".") ?? [];
  const place: Place = { siblings: [], parents: [] };

  function childrenNamed(name: string): Data[] {
    const parent = place.parents.at(-1);
    if (parent?.documentName === "Token" && name === "Actor") {
      const actor = actorOfToken(world, parent.source);
      if (!actor || parent.source.actorLink) throw new Error(`Token ${parent.source._id} has no actor of its own.`);
      place.unlinked = { token: parent.source, actor };
      return [actor];
    }
    if (!(parent ? embeddedNames(parent.documentName) : WORLD_DOCUMENTS).includes(name))
      throw new Error(`${parent?.documentName ?? "The world"} holds no ${name} documents.`);
    return ((parent?.source ?? world)[collectionKey(name)] ??= []);
  }

  while (steps.length > 0) {
    const [name = "", id = ""] = steps.splice(0, 2);
    const source = findById(childrenNamed(name), id);
    if (!source) throw new Error(`${name} "${id}" does not exist!`);
    place.parents.push({ documentName: name, source });
  }
  place.siblings = childrenNamed(documentName);
  return place;
}
