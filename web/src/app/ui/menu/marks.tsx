import { useStore } from "../../../sdk/ui/hooks";
import { usePage } from "../page";
import { OwnReport } from "../report";
import type { TabProps } from "./tab";

export function MarksTab({ session }: TabProps) {
  const { server } = usePage();
  const { pass } = useStore(session.state);
  return server !== undefined && pass ? <OwnReport access={{ server, code: session.code, key: pass }} /> : null;
}
