import { openFile } from "../state/actions.ts";
import { accountsCsv } from "./accounts.ts";

export const openFirstExample = (): Promise<boolean> =>
  openFile(new File([accountsCsv()], "accounts.csv"), {
    caption: "A generated example: made-up accounts, with three groups planted among them.",
    request: { features: ["following", "followers"], id: "account" },
  });
