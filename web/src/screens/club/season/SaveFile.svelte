<!-- @component A button that saves results as a file for a spreadsheet. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import { request } from "../../../api/http";
  import Button from "../../../ui/controls/Button.svelte";
  import { download } from "../../../ui/download";
  import Failure from "../../../ui/page/Failure.svelte";

  const { path, name }: { path: string; name: string } = $props();

  const attempt = new Attempt();
  const save = () =>
    attempt.make(async () => {
      const data = await request<Blob>("GET", path, undefined, { asFile: true });
      download(new File([data], `${name}.csv`, { type: "text/csv" }));
    });
</script>

<Button icon="install" busy={attempt.busy} onclick={save}>Save as a spreadsheet</Button>
<Failure {attempt} />
