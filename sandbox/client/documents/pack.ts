import { type Data, type Dynamic, getProperty, setProperty } from "../../shared/data.js";
import { OWNERSHIP, packKey } from "../../shared/documents.js";
import type { PackListing } from "../../shared/protocol.js";
import { Collection } from "../core/collection.js";
import { CONFIG, game } from "../host.js";
import { session, socket } from "../session.js";
import { PackBrowser } from "../ui/windows.js";

/** A compendium, which takes new documents once it is unlocked. As a collection it holds the documents loaded so far. */
export class Pack extends Collection {
  readonly metadata: Data;
  readonly index = new Collection<Data>();
  readonly folders = new Collection<Data>();
  #sources?: Promise<Data[]>;
  #browser?: PackBrowser;

  constructor({ metadata, index, folders }: PackListing) {
    super();
    this.metadata = metadata;
    this.#list([...index, ...(session.world[packKey(this.collection)] ?? [])]);
    for (const folder of folders)
      this.folders.set(folder._id, new CONFIG.Folder.documentClass(folder, { pack: this.collection }));
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get locked(): boolean {
    return game.settings.get("core", "compendiumConfiguration")[this.collection]?.locked ?? true;
  }

  async configure(configuration: Data): Promise<void> {
    const all = game.settings.get("core", "compendiumConfiguration");
    await game.settings.set("core", "compendiumConfiguration", { ...all, [this.collection]: configuration });
  }

  /** Takes in documents that the server has stored. */
  receive(sources: Data[]): Data[] {
    this.#sources = undefined;
    this.#list(sources);
    void this.#browser?.render();
    return sources.map((source) => this.#load(source));
  }

  #list(entries: Data[]): void {
    for (const { _id, name, img, type, sort, folder } of entries)
      this.index.set(_id, { _id, name, img, type, sort, folder, uuid: this.getUuid(_id) });
  }

  get visible(): boolean {
    return this.getUserLevel(game.user) >= OWNERSHIP.OBSERVER;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: Data): number {
    const level: keyof typeof OWNERSHIP = user.isGM ? "OWNER" : (this.metadata.ownership?.PLAYER ?? "OBSERVER");
    return OWNERSHIP[level];
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of await this.#read())
      for (const path of fields) setProperty(this.index.get(source._id) ?? {}, path, getProperty(source, path));
    return this.index;
  }

  async getDocuments(query: Data = {}): Promise<Data[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        (key.endsWith("__in") ? wanted : [wanted]).includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return (await this.#read()).filter(matches).map((source) => this.#load(source));
  }

  async getDocument(id: string): Promise<Data | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }

  render(options: Data | boolean): Promise<unknown> {
    return (this.#browser ??= new PackBrowser({ pack: this, window: { title: this.title } })).render(options);
  }

  #read(): Promise<Data[]> {
    return (this.#sources ??= socket.emitWithAck("readPack", this.collection));
  }

  #load(source: Data): Dynamic {
    if (!this.has(source._id))
      this.set(source._id, new CONFIG[this.documentName].documentClass(source, { pack: this.collection }));
    return this.get(source._id);
  }
}
