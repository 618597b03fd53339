<!-- @component Asks for the player's own count. It starts empty, so no stray tap can send one. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Button from "../../ui/controls/Button.svelte";

  interface Props {
    part: "hand" | "crib";
    /** No claim can be made for the moment. */
    busy: boolean;
    onclaim: (points: number) => void;
  }
  const { part, busy, onclaim }: Props = $props();

  const MOST = 29;
  const STEPS: Record<string, number> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };
  const id = $props.id();
  // Focus in the field would raise a phone's keyboard over the cards.
  const touch = new MediaQuery("(pointer: coarse)");

  let field: HTMLInputElement;
  let typed = $state("");
  const claim = $derived(/^\d+$/.test(typed) && Number(typed) <= MOST ? Number(typed) : null);
  const wrong = $derived(typed !== "" && claim === null);

  /** Letters are dropped, as a second press of N would otherwise land here. */
  function enter(text: string): void {
    typed = text.replace(/\p{L}|\s/gu, "");
  }

  /** A digit that cannot follow what is there starts afresh, which is how a slip is put right. */
  function addDigit(digit: string): void {
    const both = Number(typed + digit);
    typed = both <= MOST ? String(both) : digit;
  }

  function step(by: number): void {
    typed = String(Math.max(0, Math.min(MOST, (claim ?? 0) + by)));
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

<div class="box">
  <form class="paper" {onsubmit}>
    <label for={id} class={{ unseen: wrong }}>What is your {part} worth?</label>
    <p id="{id}-range" class={{ unseen: !wrong }} aria-live="polite">
      {wrong ? `Give a number from 0 to ${MOST}.` : ""}
    </p>
    <div class="pad" role="group" aria-label="Number pad">
      {#each "1234567890" as digit (digit)}
        <!-- A keyboard has its own digits, so Tab passes these by. -->
        <Button tabindex={-1} {busy} {onkeydown} onclick={() => addDigit(digit)}>{digit}</Button>
      {/each}
    </div>
    <div class="entry">
      <Button icon="minus" aria-label="One less" {busy} {onkeydown} onclick={() => step(-1)} />
      <input
        {id}
        class="field"
        bind:this={field}
        inputmode="numeric"
        enterkeyhint="done"
        autocomplete="off"
        maxlength="2"
        placeholder="?"
        aria-invalid={wrong}
        aria-describedby="{id}-range"
        data-next={!touch.current || undefined}
        bind:value={() => typed, enter}
        {onkeydown}
      />
      <Button
        icon="plus"
        aria-label="One more"
        data-next={touch.current || undefined}
        {busy}
        {onkeydown}
        onclick={() => step(1)}
      />
      <Button tone="gold" type="submit" disabled={claim === null} {busy}>Peg it</Button>
    </div>
  </form>
</div>

<style>
  .box {
    display: grid;
    align-items: center;
    height: 100%;
    container-type: size;
  }
  form {
    --gap: clamp(3px, 2.2cqh, 0.5rem);
    --key: clamp(44px, 20cqh, 3.4rem);
    --button-text: 1.25rem;
    --button-pad: 0;
    display: grid;
    gap: calc(var(--gap) + 1px);
    padding: clamp(5px, 4cqh, 0.8rem) clamp(0.5rem, 3cqw, 0.8rem) clamp(7px, 5cqh, 0.9rem);
    border-radius: 0.45rem;
    box-shadow: var(--raised);
    text-align: center;
  }
  label,
  p {
    font-size: min(1.25rem, 6.2cqw, 9cqh);
    font-weight: 800;
    line-height: 1.1;
  }
  p {
    color: #8f2416;
  }
  .pad,
  .entry {
    display: grid;
    grid-auto-rows: var(--key);
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: calc(var(--gap) + 1px) min(var(--gap), 1.5cqw);
  }
  .entry > :global(:last-child) {
    grid-column: span 2;
  }
  input {
    min-width: 0;
    padding: 0;
    font-size: 1.6rem;
    font-weight: 900;
    text-align: center;
  }
  input::placeholder {
    color: #806c52;
  }
</style>
