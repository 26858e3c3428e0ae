import { InputContext, useStore } from "../../sdk/ui/hooks";
import { FailureCard } from "./failure";
import { Front } from "./front/front";
import { Invitation } from "./front/invitation";
import { Loading } from "./loading";
import { onDemand } from "./on-demand";
import { type Page, PageContext } from "./page";
import { Room } from "./room/room";

const Classes = onDemand<object>(async () => (await import("./class/pages")).Classes);

export function App({ page }: { page: Page }) {
  const { place } = useStore(page.lobby.state);
  return (
    <PageContext.Provider value={page}>
      <InputContext.Provider value={page}>
        {place.at === "front" && (place.code ? <Invitation key={place.code} code={place.code} /> : <Front />)}
        {place.at === "classes" && <Classes />}
        {place.at === "joining" && <Loading step={0} code={place.code} />}
        {place.at === "room" && <Room session={place.session} />}
        {place.at === "failed" && <FailureCard {...place} />}
      </InputContext.Provider>
    </PageContext.Provider>
  );
}
