<!-- @component The old device's half of a move: a code, shown only while it is good. -->
<script lang="ts">
  import { request, type ApiError } from "../../api/http";
  import type { MoveCode, MoveCodeStatus } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import Actions from "../../ui/page/Actions.svelte";

  const USED = "That code has been used. Your games are on the other device too.";
  const REPLACED = "A newer code has taken that one’s place.";
  const LAPSED = "That code is too old to use now.";

  /** `until` is by this device's clock. */
  let made = $state.raw<(MoveCode & { until: number }) | null>(null);
  let ended = $state("");
  let busy = $state(false);
  let trouble = $state("");

  const status = new Query<MoveCodeStatus>(
    () => made && "/move-code",
    () => true,
  );

  $effect(() => {
    if (!made) return;
    const left = made.until - Date.now();
    const { lapses_at } = status.value ?? made;
    if (left <= 0) return end(LAPSED);
    if (lapses_at !== made.lapses_at) return end(lapses_at === null ? USED : REPLACED);
    const timer = setTimeout(end, left, LAPSED);
    return () => clearTimeout(timer);
  });

  function end(why: string): void {
    [made, ended] = [null, why];
  }

  async function make(): Promise<void> {
    // The last code may be replaced even if the answer is lost.
    [made, ended, busy, trouble] = [null, "", true, ""];
    doubleTap.guard("code");
    try {
      const asked = Date.now();
      const code = await request<MoveCode>("POST", "/move-code");
      status.reset();
      made = { ...code, until: asked + 1000 * code.seconds };
    } catch (error) {
      trouble = (error as ApiError).message;
    }
    busy = false;
  }
</script>

<div role="status">
  {#if made}
    <p class="code slate" data-code>{made.code}</p>
    <p class="aside">
      It works once, within {made.seconds / 60} minutes. Whoever types it can play as you, so keep it
      to yourself.
    </p>
  {:else if ended}
    <p><b>{ended}</b></p>
  {/if}
</div>
<Actions>
  <Button busy={busy || doubleTap.blocks("code")} onclick={make}>
    {made || ended ? "Get a new code" : "Get a code"}
  </Button>
</Actions>
{#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}

<style>
  div:not(:has(p)) {
    position: absolute;
  }
  .code {
    margin-bottom: 0.4rem;
    padding: 0.3rem;
    border: 0.25rem solid #a8713c;
    border-radius: 0.5rem;
    font-size: min(2.2rem, 8.4vw);
    font-weight: 800;
    letter-spacing: 0.1em;
    text-align: center;
  }
</style>
