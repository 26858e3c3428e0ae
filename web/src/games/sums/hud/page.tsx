import type { GamePageProps } from "../../../sdk";
import { Section, useStore } from "../../../sdk/ui";
import type { SumsView } from "../view";
import { DownloadButton, ResultsTable } from "./results";

/** The last round's results stay here through the next, for a teacher who was too late to download them. */
export function ResultsPage({ view }: GamePageProps) {
  const { finalRows } = useStore((view as SumsView).roundScreen.state);
  if (finalRows.length === 0)
    return <p class="goal">Everyone’s accuracy and speed will be here when the round ends.</p>;
  return (
    <Section title="The last round">
      <div class="row">
        <small>Accuracy, and seconds for each right answer</small>
        <DownloadButton rows={finalRows} />
      </div>
      <ResultsTable rows={finalRows} />
    </Section>
  );
}
