<!-- @component /home-screen: installing on an iPhone or iPad, whose app starts as a new guest. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { me } from "../../player/guest.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { installer } from "../../ui/install.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { quincy } from "../quincy/game.svelte";
  import Done from "./Done.svelte";
  import GetCode from "./GetCode.svelte";
  import { restartedFor } from "./restart";
  import UseCode from "./UseCode.svelte";

  const moved = restartedFor("moved");
</script>

{#if installer.apple === "app"}
  <Page title="Bring my games" width={34}>
    <Sheet>
      {#if moved}
        <Done>Welcome, {me.guest?.name}. Your games are in the app now.</Done>
        <Actions><Button tone="gold" onclick={() => quincy.play()}>Play</Button></Actions>
      {:else}
        <p>
          This app does not see the games that you played in Safari. To bring them, open the game in
          Safari, tap <b>Install</b>, and then <b>Get a code</b>.
        </p>
        <UseCode><b>Type the code here.</b></UseCode>
      {/if}
    </Sheet>
  </Page>
{:else}
  <Page title="Install" width={34}>
    <Sheet title="Put it on your Home Screen">
      <ol>
        <li>
          In Safari, tap <b>Share</b> <span><Icon name="share" /></span>. If you do not see it, tap
          <b>•••</b> first.
        </li>
        <li>Scroll down, and tap <b>Add to Home Screen</b>.</li>
        <li>Tap <b>Add</b>.</li>
      </ol>
    </Sheet>
    <Sheet title="Bring your games along">
      <p>
        The app starts without your name and your games. Get a code here, open the app, tap
        <b>Bring my games</b>, and type it in.
      </p>
      <GetCode />
    </Sheet>
  </Page>
{/if}

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    padding-left: 1.5rem;
  }
  span {
    display: inline-block;
    width: 1.4rem;
    height: 1.4rem;
    vertical-align: bottom;
  }
</style>
