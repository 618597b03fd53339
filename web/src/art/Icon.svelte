<!-- @component A square line icon in the colour of the text round it. -->
<script lang="ts" module>
  const SPEAKER = "M3.5 9.5H7L11.5 5.5V18.5L7 14.5H3.5Z";
  const STROKES = {
    restart: "M19.5 13A7.6 7.6 0 1 1 17.6 7L19.5 9M19.8 4V9.2H14.6",
    pause: "M7.5 5.5H9V18.5H7.5ZM15 5.5H16.5V18.5H15Z",
    play: "M8 5L19 12L8 19Z",
    help: "M8 8.5C8 3.2 16.2 3.2 16.2 8.3C16.2 11.6 12 11.5 12 15M12 19.2V19.6",
    "sound-on": `${SPEAKER}M15.2 9.3Q17.2 12 15.2 14.7M18.3 6.5Q22.7 12 18.3 17.5`,
    "sound-off": `${SPEAKER}M16 9.5L21 14.5M21 9.5L16 14.5`,
    fullscreen: "M4.5 9V4.5H9M15 4.5H19.5V9M19.5 15V19.5H15M9 19.5H4.5V15",
    "exit-fullscreen": "M4.5 9H9V4.5M15 4.5V9H19.5M19.5 15H15V19.5M9 19.5V15H4.5",
    undo: "M8.5 4.5L4 9L8.5 13.5M4.5 9H14.5A5.2 5.2 0 0 1 14.5 19.5H9",
    hint: "M9.3 16.5C9.3 14 6 13 6 9A6 6 0 0 1 18 9C18 13 14.7 14 14.7 16.5ZM10 20.5H14",
    scores: "M6 5V19M10 5V19M14 5V19M18 5V19M3 16L21 8",
    menu: "M4.5 6.5H19.5M4.5 12H19.5M4.5 17.5H19.5",
    close: "M6 6L18 18M18 6L6 18",
    back: "M11 5.5L4.5 12L11 18.5M5 12H19.5",
    erase: "M8.5 5.5H21V18.5H8.5L3 12ZM12 9.5L17 14.5M17 9.5L12 14.5",
    plus: "M5 12H19M12 5V19",
    minus: "M5 12H19",
    check: "M4.5 12.5L9.5 17.5L19.5 6.5",
    chat: "M7 4.5H17Q20.5 4.5 20.5 8V12.5Q20.5 16 17 16H12L7.5 20V16Q3.5 16 3.5 12.5V8Q3.5 4.5 7 4.5Z",
    block: "M12 3.5A8.5 8.5 0 1 0 12.01 3.5ZM6 6L18 18",
    leave: "M10 4H5V20H10M10 12H20M16 7.5L20.5 12L16 16.5",
    settings: "M4 7H20M4 17H20M9 4V10M15 14V20",
    statistics: "M6 20V12M12 20V4.5M18 20V9",
    rules: "M12 6.5Q8 4 3.5 5.5V18.5Q8 17 12 19.5Q16 17 20.5 18.5V5.5Q16 4 12 6.5V19",
    cards: "M10 4H20V17H10ZM6 7.5L3.5 8.5L7.5 21L12 19.8",
    calculator:
      "M5.5 3.5H18.5V20.5H5.5ZM9 8H15M9.5 12.5V12.6M14.5 12.5V12.6M9.5 16.5V16.6M14.5 16.5V16.6",
    clock: "M12 3.5A8.5 8.5 0 1 0 12.01 3.5ZM12 7.5V12L15 14",
    scales:
      "M12 4V20M8 20H16M5.5 7H18.5M5.5 7L2.5 14Q5.5 16.5 8.5 14ZM18.5 7L15.5 14Q18.5 16.5 21.5 14Z",
    folder: "M3.5 5.5H9.5L11.5 8.5H20.5V19H3.5Z",
    install: "M12 4V15M7.5 10.5L12 15L16.5 10.5M5 20H19",
    share: "M12 15V3M8.5 6.5L12 3L15.5 6.5M8 10H5.5V21H18.5V10H16",
    flag: "M6 21V4H18.5L15.5 8.5L18.5 13H6",
    friends:
      "M9 4.5A3.3 3.3 0 1 0 9.01 4.5ZM3 20Q3 14 9 14Q15 14 15 20M16 5Q19.5 8 16 11M18 14.5Q21 16 21 20",
    home: "M3.5 11.5L12 4L20.5 11.5M6 10V20H18V10M12 20V15",
    link: "M9.5 14.5L14.5 9.5M11 7L13 5A4.2 4.2 0 0 1 19 11L17 13M13 17L11 19A4.2 4.2 0 0 1 5 13L7 11",
  };
  export type IconName = keyof typeof STROKES;
</script>

<script lang="ts">
  import Picture from "./Picture.svelte";

  const { name }: { name: IconName } = $props();
</script>

<Picture viewBox="0 0 24 24">
  <path
    d={STROKES[name]}
    fill={name === "play" ? "currentColor" : "none"}
    stroke="currentColor"
    stroke-width="2.2"
  />
</Picture>
