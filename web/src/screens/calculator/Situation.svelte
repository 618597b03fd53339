<!-- @component Whose crib a discard is for, and each side's score. -->
<script lang="ts">
  import type { Variant } from "../../api/protocol";
  import Choice from "../../ui/controls/Choice.svelte";
  import { cribsIn, scoreLabels, type Mode, type Scores } from "./modes";

  interface Props {
    variant: Variant;
    mode: Mode;
    onchange: (mode: Mode) => void;
    scores: Scores;
  }
  let { variant, mode, onchange, scores = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<Choice
  label="Whose crib"
  bare={variant.seats === 2}
  options={cribsIn(variant) as Record<Mode, string>}
  value={mode}
  {onchange}
/>
<div class={{ three: variant.sides === 3 }}>
  {#each scoreLabels(variant) as [who, label] (who)}
    <label for="{id}-{who}">{label}</label>
    <input
      id="{id}-{who}"
      class="field"
      inputmode="numeric"
      maxlength="3"
      autocomplete="off"
      bind:value={scores[who]}
      onfocus={(event) => event.currentTarget.select()}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, 1fr 3.7rem);
    gap: 0.45rem;
    align-items: center;
    font-weight: 700;
    line-height: 1.1;
    text-align: right;
  }
  .three {
    grid-auto-flow: column;
    grid-template: auto auto / repeat(3, minmax(0, 1fr));
    row-gap: 0.2rem;
    text-align: center;
  }
  input {
    min-width: 0;
    padding: 0;
    text-align: center;
  }
</style>
