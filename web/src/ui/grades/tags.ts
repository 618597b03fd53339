/** The words on the cards of a choice that has been graded. */

export interface Tag {
  kind: "chosen" | "best";
  words: string;
}

export interface Compared {
  /** Two cards thrown, or one laid. */
  chosen: readonly string[];
  /** Empty where it is not to be shown. */
  best: readonly string[];
  /** Leaves out "You", for tags that lie on the cards. */
  brief?: boolean;
  /** It is a discard, though of one card. */
  throwing?: boolean;
  /** The cards have room for only one word. */
  small?: boolean;
}

export function tagsOf(card: string, compared: Compared): Tag[] {
  const { chosen, best, brief } = compared;
  const throwing = compared.throwing || Math.max(chosen.length, best.length) > 1;
  const [full, short] = throwing ? ["You threw", "Threw"] : ["You laid", "Laid"];
  const tags: Tag[] = chosen.includes(card)
    ? [{ kind: "chosen", words: brief ? short : full }]
    : [];
  const advice = tags.length || compared.small ? "Best" : throwing ? "Best throw" : "Best card";
  return best.includes(card) ? [...tags, { kind: "best", words: advice }] : tags;
}
