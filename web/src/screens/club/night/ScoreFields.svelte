<!-- @component Who won a game, and what the loser scored. -->
<script lang="ts" module>
  import type { FinalScore } from "../../../api/protocol";
  import { WINNING_SCORE } from "../words";

  export class TypedScore {
    winner = $state("");
    score = $state("");
    /** An attempt has been made to send it. */
    wasTried = $state(false);

    constructor({ winner, loser_score }: { [Key in keyof FinalScore]: number | null }) {
      [this.winner, this.score] = [String(winner ?? ""), String(loser_score ?? "")];
    }

    get outcome(): FinalScore | null {
      const loser_score = /^\s*\d{1,3}\s*$/.test(this.score) ? Number(this.score) : Infinity;
      if (!this.winner || loser_score >= WINNING_SCORE) return null;
      return { winner: Number(this.winner), loser_score };
    }
  }
</script>

<script lang="ts">
  import Choice from "../../../ui/controls/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import { outcomeText } from "../words";

  interface Props {
    sides: string[];
    typed: TypedScore;
    /** For a forfeit, which has no score to enter. */
    onlyWinner?: boolean;
  }
  const { sides, typed, onlyWinner }: Props = $props();

  const loser = $derived(typed.winner ? sides[1 - Number(typed.winner)] : "");
  const fault = $derived.by(() => {
    if (!typed.winner) return "Please say who won.";
    return onlyWinner || typed.outcome
      ? ""
      : `The loser’s score is from 0 to ${WINNING_SCORE - 1}.`;
  });
</script>

<Choice
  label="Who won?"
  options={{ 0: sides[0], 1: sides[1] } as Record<string, string>}
  value={typed.winner}
  onchange={(winner) => (typed.winner = winner)}
/>
{#if !onlyWinner}
  <Field
    label={loser ? `What did ${loser} score?` : "The loser’s score"}
    inputmode="numeric"
    required={false}
    bind:value={typed.score}
  />
{/if}
<p aria-live="polite" class={{ fault }}>
  {#if fault}{typed.wasTried ? fault : ""}
  {:else if !onlyWinner}{outcomeText(sides, typed.outcome!)}.{/if}
</p>

<style>
  p {
    min-height: 1.35em;
    font-weight: 800;
  }
  .fault {
    color: #8f2416;
  }
</style>
