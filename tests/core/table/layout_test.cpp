#include <gmock/gmock.h>

#include "tests/core/table/read.hpp"

namespace eaglemine {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Layout, ManyWaysToSaveOneTable) {
  for (const char* text : {
           "x,y\n1,2.5\n30,4\n",
           "x,y\r\n1,2.5\r\n30,4",
           "x,y\r1,2.5\r30,4\r",
           "x;y\n1;2,5\n30;4\n",
           "x\ty\n1\t2,5\n30\t4\n",
           "x|y\n1|2.5\n30|4\n",
           "  x    y \n  1  2.5 \n 30\t4\n",
           "x, y\n1, 2.5\n30, 4\n",
           "\"x\",\"y\"\n\"1\",\"2,5\"\n\"30\",\"4\"\n",
           "'x','y'\n'1','2.5'\n'30','4'\n",
           "sep=;\nx;y\n1;2.5\n30;4\n",
           "Report, May\n\nx,y\n1,2.5\n30,4\n",
           "Report,\n,\nx,y\n1,2.5\n30,4\n,\n,\n",
           "Monthly report\nx,y\n1,2.5\n30,4\n",
           "# made today, by hand\nx,y\n\n1,2.5\n  \n% note\n30,4\n\n",
           "# x,y\n1,2.5\n30,4\n",
           "#x y\n1 2.5\n30 4\n",
           "# Nodes: 3\n# x\ty\n1\t2.5\n30\t4\n",
           "x,y,\n1,2.5,\n30,4,\n",
           "x,y\n1,2.5,\n30,4,\n",
           "x,y\n1,2.5\nx,y\n30,4\n",
           "x,y\nkg,m/s\n1,2.5\n30,4\n",
           "```csv\nx,y\n1,2.5\n30,4\n```\n",
           "x,y\n$1,2.5%\n$30,4%\n",
       }) {
    SCOPED_TRACE(text);
    const Read read(text);
    EXPECT_THAT(read.names(), ElementsAre("x", "y"));
    EXPECT_THAT(read.numbers(0), ElementsAre(1, 30));
    EXPECT_THAT(read.numbers(1), ElementsAre(2.5, 4));
  }
}

TEST(Layout, NoRowIsTakenForAHeader) {
  for (const char* text :
       {"# 3,0\n1,2\n3,4\n5,6\n", "0 1\n0 2\n1 2\n", "12,345\n13,346\n14,347\n",
        "% sym\n% 3 3\n1 2\n3 4\n5 6\n", "%%MatrixMarket matrix\n% c\n6 6 3\n1 2\n3 4\n5 6\n",
        "ann bob\nbob cy\ncy ann\n", "u17,p20\nu18,p21\nu19,p22\n", "1,NA\n3,4\n5,6\n",
        "1,oops\n3,4\n5,6\n", "1\n3,4.5\n5,6\n", "Title\n1,2.5\n3,4\n5,6\n",
        "#a,1\n#b,2\n#c,3\n"}) {
    SCOPED_TRACE(text);
    const Read read(text);
    EXPECT_THAT(read.names(), ElementsAre("column 1", "column 2"));
    EXPECT_EQ(read.table.rows(), 3);
  }
}

TEST(Layout, NoHeaderIsTakenForARow) {
  const std::vector<std::pair<const char*, std::vector<std::string>>> cases{
      {"0,1\n0.5,1.5\n2.5,3.5\n", {"0", "1"}},
      {"land,2023,2024\na,5,9\nb,6,7\n", {"land", "2023", "2024"}},
      {"x1,x2\n1,2\n", {"x1", "x2"}},
      {"from,to\nann,bob\nbob,cy\n", {"from", "to"}},
      {"tag,n\n#a,1\n#b,2\n", {"tag", "n"}},
      {"#,x,y\n1,5,9\n2,6,7\n", {"#", "x", "y"}},
      {"% done,x\n1,5\n2,6\n", {"% done", "x"}},
      {"# of posts,x\n1,5\n2,6\n", {"# of posts", "x"}},
      {"x,x,,x\n1,2,3,4\n", {"x", "x (2)", "column 3", "x (3)"}},
  };
  for (const auto& [text, names] : cases) {
    EXPECT_EQ(Read(text).names(), names) << text;
  }
}

TEST(Layout, IndexColumnsOfPandasAndRAreIds) {
  for (const char* text : {",x,y\n0,5,9\n1,6,7\n", "\"x\" \"y\"\n\"1\" 5 9\n\"2\" 6 7\n",
                           "Unnamed: 0,x,y\n0,5,9\n1,6,7\n"}) {
    SCOPED_TRACE(text);
    const Read read(text);
    EXPECT_TRUE(read.table.column(0).is_id);
    EXPECT_EQ(read.table.column(1).name, "x");
    EXPECT_THAT(read.numbers(1), ElementsAre(5, 6));
  }
}

TEST(Layout, TheIdMayStandAnywhere) {
  EXPECT_TRUE(Read("x,city,who\n1,Oslo,ann\n2,Oslo,bob\n").table.column(2).is_id);
  EXPECT_FALSE(Read("who,x,user_id\nann,1,7\nbob,2,8\n").table.column(0).is_id);
}

TEST(Layout, TheReportedChoicesReadTheSame) {
  const char* text = "Title\n\nx;y\n1;2,5\n30;4\n";
  const Read guessed(text);
  EXPECT_THAT(guessed.report.preamble, ElementsAre("Title", ""));
  EXPECT_EQ(guessed.report.choices.decimal, DecimalMark::comma);
  EXPECT_EQ(Read(text, guessed.report.choices).cells(), guessed.cells());
}

TEST(Layout, ChoicesOverruleGuesses) {
  EXPECT_THAT(Read("1,2\n3,4\n", {.header = true}).names(), ElementsAre("1", "2"));
  EXPECT_EQ(Read("a,b\nc,d\n", {.header = false}).table.rows(), 2);
  EXPECT_THAT(Read("1,2\n3,4\n5,6\n", {.skip_lines = 2}).numbers(0), ElementsAre(5));
  EXPECT_EQ(Read("a,b\n\"1\",2\n", {.quote = Quote::none}).table.text(0, 0), "\"1\"");
}

TEST(Layout, ATitleAboveBareRowsStaysATitle) {
  EXPECT_EQ(Read("Monthly report\n1,2,3\n4,5,6\n").table.rows(), 2);
  EXPECT_EQ(Read("a b c\n1,2,3\n4,5,6\n", {.header = false, .skip_lines = 1}).table.rows(), 2);
}

TEST(Layout, RefusalsNameTheirCause) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {"", "empty"},
      {"# only\n# comments\n", "nothing but comments"},
      {"[{\"x\": 1}]", "JSON"},
      {"<!DOCTYPE html><p>", "web page"},
      {std::string(100, '\0'), "binary"},
      {"a,b,c\n1,2\n3,4\n", "3 names, but the rows have 2 fields"},
      {"a b c\n1,2,3\n4,5,6\n", "Line 1 has one word for each of the 3 columns"},
      {"x\n1,5\n2,25\n", "decimal comma"},
      {"x;y\n1.234;2\n2.345;3\n", "can mean 1.234 or 1234"},
      {"x\ty\n1,234\t2\n2,345\t3\n", "can mean 1234 or 1.234"},
      {std::string(30'000, ',') + "\n", "columns"},
  };
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT([&] { return Read(text); }, ThrowsMessage<InputError>(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace eaglemine
