import { maySolve } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import type { Context } from "../jobs/define.js";
import { mustOwn } from "../jobs/guards.js";

export function mustSolve(user: User.Implementation = game.user): void {
  if (!maySolve(user)) throw new Refusal("noSolver");
}

/** For the jobs that put on an outfit which the solver chose. */
export function permitSolving(_input: unknown, { user, actor }: Context): void {
  mustOwn(user, actor);
  mustSolve(user);
}
