import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { optionalEnvironment } from "../../scripts/lib/toolchain.ts";
import { proveSql } from "../api/sql-proof.ts";

const prefix = optionalEnvironment("spark", ["pyspark=4.1", "openjdk=17"]);

const configuration = [
  "spark.driver.bindAddress=127.0.0.1",
  "spark.driver.host=127.0.0.1",
  "spark.ui.enabled=false",
  "spark.sql.catalogImplementation=in-memory",
  "spark.sql.shuffle.partitions=2",
];

proveSql("spark", async (folder, queries) => {
  const result = (index: number) => join(folder, `result-${index}`);
  const statements = [
    "CREATE TEMPORARY VIEW `all rows` USING csv " +
      `OPTIONS (path '${join(folder, "full.csv")}', header true, inferSchema true, escape '"')`,
    "CACHE TABLE `all rows`",
    ...queries.map(
      (query, index) =>
        `INSERT OVERWRITE DIRECTORY '${result(index)}' USING csv OPTIONS (header true, escape '"') ` +
        `SELECT /*+ COALESCE(1) */ * FROM (${query})`,
    ),
  ];
  writeFileSync(join(folder, "proof.sql"), statements.map((text) => `${text};\n`).join(""));
  execFileSync(
    join(prefix, "bin", "spark-sql"),
    [
      "--master",
      "local[2]",
      ...configuration.flatMap((line) => ["--conf", line]),
      "-f",
      "proof.sql",
    ],
    {
      cwd: folder,
      stdio: "pipe",
      env: {
        ...process.env,
        PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}`,
        JAVA_HOME: join(prefix, "lib", "jvm"),
        SPARK_LOCAL_IP: "127.0.0.1",
        LC_ALL: "C.UTF-8",
      },
    },
  );
  return queries.map((_, index) => {
    const part = readdirSync(result(index)).find((name) => name.endsWith(".csv"));
    return readFileSync(join(result(index), part), "utf8");
  });
});
