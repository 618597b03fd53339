<script lang="ts">
  import { request, type ApiError } from "../../api/http";
  import type { MoveCode } from "../../api/protocol";
  import { me } from "../../player/guest.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import { router } from "../../ui/router.svelte";
  import { quincy } from "../quincy/game.svelte";

  const PATIENCE = 5 * 60_000;
  const id = $props.id();

  let made = $state.raw<MoveCode | null>(null);
  let typed = $state("");
  let busy = $state(false);
  let trouble = $state("");

  $effect(() => {
    const timer = made ? window.setTimeout(() => (made = null), 1000 * made.seconds) : 0;
    return () => clearTimeout(timer);
  });

  async function attempt(work: () => Promise<void>): Promise<void> {
    [busy, trouble] = [true, ""];
    await work().catch((error: ApiError) => (trouble = error.message));
    busy = false;
  }

  const make = () => attempt(async () => void (made = await request("POST", "/move-code")));

  function use(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(async () => {
      await request("POST", "/move", { code: typed }, PATIENCE);
      // The page starts afresh, as a different guest.
      location.replace("/data?done=moved");
    });
  }
</script>

{#if router.query("done") === "moved"}
  <p class="done" role="status">Welcome, {me.guest?.name}. Your games are on this device now.</p>
{/if}
<p><b>On the device that has your games,</b> get a code.</p>
<div role="status">
  {#if made}
    <p class="code slate" data-code>{made.code}</p>
    <p class="aside">
      It works once, within {made.seconds / 60} minutes. Whoever types it can play as you, so keep it
      to yourself.
    </p>
  {/if}
</div>
<Actions><Button {busy} onclick={make}>{made ? "Get a new code" : "Get a code"}</Button></Actions>
<form onsubmit={use}>
  <label for={id}><b>On the new device,</b> open Your data and type the code.</label>
  <input
    {id}
    class="field"
    bind:value={typed}
    maxlength="20"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
  />
  <Button type="submit" {busy}>Use code</Button>
</form>
{#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
<p class="aside">
  Games already on the new device are added to yours, and the old device keeps working.
  {#if quincy.underWay}Using a code here ends the game that you have under way here.{/if}
</p>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem 0.6rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--rule);
  }
  label {
    grid-column: 1 / -1;
  }
  input {
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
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
  .done {
    color: var(--green);
    font-weight: 800;
  }
</style>
