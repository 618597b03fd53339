<script lang="ts">
  import Icon, { type IconName } from "../../art/Icon.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import Heading from "../../ui/dialog/Heading.svelte";
  import { dialogs } from "../../ui/dialog/open.svelte";
  import { isTouchOnly } from "../../ui/focus";
  import { choiceName, isUsual, matchAbout } from "../../ui/games/words";
  import { soManyCards } from "../../ui/words";
  import Example from "./Example.svelte";
  import type { Playing } from "./playing";
  import Prose from "./Prose.svelte";
  import Tips from "./Tips.svelte";

  const { variant, match, onclose }: Playing & { onclose: () => void } = $props();
  const { target, seats, sides, one_count } = $derived(variant);

  const SHELF = [
    ["Undo", "Takes back your last choice in this deal. The same cards come again."],
    ["Hint", "Marks a good choice, and says why."],
    ["Scores", "Lists every point, and the cards that made it."],
    ["Menu", "Has a new game, settings, statistics and the rules."],
  ];
  const TOOLBAR: [IconName, string, string][] = [
    ["restart", "Restart", "begins a new game. It asks first."],
    ["pause", "Pause", "stops everything until you come back."],
    ["sound-on", "Sound", "turns the sounds on or off."],
    ["fullscreen", "Fullscreen", "fills the screen, where your browser can."],
  ];
  const KEYS: [string[], string][] = [
    [["Arrows"], "Move from card to card"],
    [["Enter", "Space"], "Pick or lay the card"],
    [["C"], "Send to crib, or cut"],
    [["G"], "Say go"],
    [["N"], "The next count or deal"],
    [["U", "H", "L"], "Undo, Hint, Scores"],
    [["Esc"], "Drop your picks, or close this"],
  ];
</script>

<Dialog title="Help" width={38} {onclose}>
  <Prose>
    <Heading>At the table</Heading>
    <p>
      The <b>gold words and the gold button</b> show what to do next. Your pegs are blue. Your game is
      saved at every move, so you can close the page and come back.
    </p>
    {#if match || !isUsual(variant)}
      <p>
        <b>{choiceName({ ...variant, match })}.</b> A game is to {target}.
        {#if seats > sides}
          Your partner sits opposite, and you share one score. Turns go to the left.
        {:else if seats > 2}
          Each of the three has a lane, and pegs of their own shape. Turns go to the left.
        {:else if one_count}
          You keep three cards, and the play ends at the first 31 or go.
        {/if}
        {#if match}{matchAbout(match, variant)}{/if}
      </p>
    {/if}
    <ul>
      <li>
        <b>To fill the crib,</b> tap {soManyCards(variant.discards)}, then
        <span class="button">Send to crib</span>.
      </li>
      <li><b>To lay a card,</b> tap it once. A dim card would take the count past 31.</li>
      <li>
        <b>When the hands are counted,</b> read each one, then tap <span class="button">Next</span>.
        To see all its points at once, tap <span class="button">Show all</span>.
      </li>
    </ul>
    <Example name="Cards that make 15" points="2 points" cards="5H KS">
      Pairs and runs score too. The full rules show them all.
    </Example>

    <Heading>The buttons</Heading>
    {#each SHELF as [name, does] (name)}
      <p class="control"><b class="shelved">{name}</b> <span>{does}</span></p>
    {/each}
    {#each TOOLBAR as [icon, name, does] (name)}
      <p class="control">
        <span class="icon"><Icon name={icon} /></span><span><b>{name}</b> {does}</span>
      </p>
    {/each}

    <Tips {variant} />

    {#if !isTouchOnly()}
      <Heading>The keyboard</Heading>
      <dl>
        {#each KEYS as [keys, does] (does)}
          <dt>
            {#each keys as key (key)}<kbd>{key}</kbd>{/each}
          </dt>
          <dd>{does}</dd>
        {/each}
      </dl>
    {/if}
  </Prose>
  {#snippet actions()}
    <Button onclick={() => dialogs.open("rules")}>Read the full rules</Button>
  {/snippet}
</Dialog>

<style>
  .button {
    padding: 0 0.4em;
    border-radius: 0.35em;
    background: #f5dc9c;
    font-size: 0.92em;
    font-weight: 700;
    white-space: nowrap;
  }
  .control {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    line-height: 1.3;
  }
  .shelved {
    flex: 0 0 4.6rem;
    padding: 0.35rem 0;
    border: 1px solid #7d6340;
    border-radius: 0.45rem;
    background: var(--card);
    font-size: 0.95rem;
    text-align: center;
  }
  .icon {
    flex: none;
    margin-inline: 1.25rem;
    width: 2.1rem;
    height: 2.1rem;
    padding: 0.4rem;
    border-radius: 50%;
    color: var(--cream);
    background: var(--ink);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.5rem 0.8rem;
    align-items: center;
    line-height: 1.25;
  }
  dt {
    display: flex;
    gap: 0.25rem;
  }
  kbd {
    padding: 0.15em 0.45em;
    border: 1px solid #7d6340;
    border-bottom-width: 3px;
    border-radius: 0.35em;
    background: var(--card);
    font: 700 0.9rem var(--font-text);
  }
</style>
