<!-- @component Whatever waits for the player, with their turns first. It is nothing for most. -->
<script lang="ts">
  import { socket } from "../../api/socket.svelte";
  import Icon from "../../art/Icon.svelte";
  import { inbox } from "../../player/inbox.svelte";
  import { moreBelow } from "../../ui/moreBelow";
  import { waitingRows } from "./waitingRows";

  const COUNT_EVERY = 5000;

  let seekers = $state(0);
  $effect(() => {
    if (socket.status !== "open") return void (seekers = 0);
    const ask = () => document.hidden || socket.ask({ type: "count_seekers" }).catch(() => null);
    const timer = setInterval(ask, COUNT_EVERY);
    const stop = socket.listen(
      (message) => message.type === "seekers" && (seekers = message.count),
    );
    void ask();
    return () => (clearInterval(timer), stop());
  });

  const rows = $derived(waitingRows(inbox, seekers));
</script>

{#if rows.length}
  <ul class="scrolls" aria-label="Waiting for you" {@attach moreBelow}>
    {#each rows as { key, main, about, tone, run } (key)}
      <li>
        <button type="button" class={tone} onclick={run}>
          <span><b>{main}</b> <small>{about}</small></span>
          <span class="on"><Icon name="back" /></span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    --margin: 0.25rem;
    --foot: 0.25rem;
    --shade: #10221fcc;
    position: relative;
    max-height: var(--waiting-height);
    margin: -0.25rem;
    padding: 0.25rem;
    list-style: none;
    overflow-y: auto;
  }
  li + li {
    margin-top: 0.4rem;
  }
  button {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: var(--touch);
    padding: 0.3rem 0.6rem;
    border-left: 0.45rem solid #a8946f;
    border-radius: 0.5rem;
    color: var(--ink);
    background: #efe4c8;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .due,
  .urgent {
    border-color: var(--blue);
    background: #fff3c4;
  }
  .urgent {
    border-color: var(--red);
  }
  b,
  small {
    display: block;
  }
  b {
    font-size: 1.05rem;
    font-weight: 800;
  }
  small {
    font-size: 0.9rem;
  }
  .urgent small {
    color: #8f2416;
    font-weight: 700;
  }
  .on {
    flex: none;
    width: 1.3rem;
    height: 1.3rem;
    color: #8f2416;
    rotate: 180deg;
  }
</style>
