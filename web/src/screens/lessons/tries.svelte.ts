/** The learner's tries at one step. The lesson has said which answers are right, and why not. */

import type { LessonStep } from "../../api/protocol";
import { cardNames } from "../../ui/words";

const keyOf = (given: readonly string[]) => given.toSorted().join();

export class Tries {
  picked = $state.raw<string[]>([]);
  /** Quincy's word on the last try. */
  reply = $state("");
  wasWrong = $state(false);
  isSolved = $state(false);
  #found: string[] = [];

  constructor(readonly step: LessonStep) {}

  toggle(card: string): void {
    const others = this.picked.filter((each) => each !== card);
    const most = this.step.ask === "throw" ? 2 : Infinity;
    this.picked = others.length < this.picked.length ? others : [...others, card].slice(-most);
  }

  answer(given: string[]): void {
    const { answers, ask, praise } = this.step;
    const key = keyOf(given);
    const whyNot = answers.find((each) => keyOf(each.given) === key)?.why_not;
    const isAgain = this.#found.includes(key);
    this.wasWrong = whyNot !== "" || isAgain;
    if (!this.wasWrong) this.#found.push(key);
    const toFind = ask === "pick" ? answers.filter(({ why_not }) => !why_not).length : 1;
    this.isSolved = this.#found.length === toFind;
    this.picked = this.isSolved ? given : [];
    if (this.isSolved) this.reply = praise;
    else if (isAgain) this.reply = "You have found that one. There is another.";
    else if (whyNot === undefined) this.reply = "Tap the cards first, so that they rise.";
    else
      this.reply = whyNot
        ? `${whyNot} Try again.`
        : `Yes: the ${cardNames(given)}. Now find the other.`;
  }
}
