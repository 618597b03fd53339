<!-- @component Asks for the player's own count. It starts empty, so no stray tap can send one. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Button from "../../ui/controls/Button.svelte";

  interface Props {
    /** The form's id, for a button outside it. */
    form: string;
    part: "hand" | "crib";
    /** Null until a number that can be claimed is entered. */
    claim: number | null;
    onclaim: (points: number) => void;
  }
  let { form, part, claim = $bindable(), onclaim }: Props = $props();

  const MOST = 29;
  const STEPS: Record<string, number> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };
  // Focus in the field would raise a phone's keyboard over the cards.
  const touch = new MediaQuery("(pointer: coarse)");

  let field: HTMLInputElement;
  let typed = $state("");
  const wrong = $derived(typed !== "" && claim === null);

  function enter(text: string): void {
    // Letters are dropped, as a second press of N would otherwise land here.
    typed = text.replace(/\p{L}|\s/gu, "");
    claim = /^\d+$/.test(typed) && Number(typed) <= MOST ? Number(typed) : null;
  }

  function step(by: number): void {
    enter(String(Math.max(0, Math.min(MOST, (claim ?? 0) + by))));
  }

  function onkeydown(event: KeyboardEvent): void {
    // Keys show that there is a keyboard, so the field can take them, and the Enter that follows.
    if (event.key in STEPS || /^\d$/.test(event.key)) field.focus();
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    step(STEPS[event.key]);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (claim !== null) onclaim(claim);
  }
</script>

<form id={form} class="paper" {onsubmit}>
  <label for="{form}-points">What is your {part} worth?</label>
  <div>
    <Button big icon="minus" aria-label="One less" {onkeydown} onclick={() => step(-1)} />
    <input
      id="{form}-points"
      class="field"
      bind:this={field}
      inputmode="numeric"
      enterkeyhint="done"
      autocomplete="off"
      maxlength="2"
      placeholder="?"
      aria-invalid={wrong}
      aria-describedby="{form}-range"
      data-next={!touch.current || undefined}
      bind:value={() => typed, enter}
      {onkeydown}
    />
    <Button
      big
      icon="plus"
      aria-label="One more"
      data-next={touch.current || undefined}
      {onkeydown}
      onclick={() => step(1)}
    />
  </div>
  <p id="{form}-range" class={{ wrong }} aria-live="polite">
    {wrong ? `Please give a number from 0 to ${MOST}.` : "Type it in the box, or use − and +."}
  </p>
</form>

<style>
  form {
    display: grid;
    place-content: space-evenly center;
    justify-items: center;
    height: 100%;
    padding: 0.2rem 0.5rem;
    border-radius: 0.45rem;
    box-shadow: var(--raised);
    text-align: center;
    container-type: size;
  }
  label {
    font-size: min(1.25rem, 6.4cqw);
    font-weight: 800;
    line-height: 1.15;
  }
  div {
    --button-text: 1.6rem;
    --button-pad: 0;
    display: grid;
    --button-height: 44px;
    grid-template: clamp(44px, 36cqh, 3.8rem) / 4.2rem 5.4rem 4.2rem;
    gap: 0.6rem;
  }
  input {
    padding: 0;
    font-size: clamp(16px, 30cqh, 2.2rem);
    font-weight: 900;
    text-align: center;
  }
  input::placeholder {
    color: #806c52;
  }
  p {
    color: var(--ink-soft);
    font-size: 0.95rem;
  }
  .wrong {
    color: #8f2416;
    font-weight: 700;
  }
  @container (max-height: 7rem) {
    p {
      font-size: 0.8rem;
      line-height: 1;
    }
    p:not(.wrong) {
      display: none;
    }
  }
</style>
