#include "alphapo/data/uci.h"

#include "alphapo/base/detail/text.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

const std::string clean = "1,1,2,1,3,5,4,9,1,13,1\n4,2,4,3,4,4,4,5,4,6,8\n";
const std::string header = "S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,CLASS\n";

Dataset rows_in(const std::string& path, const UciOptions& options = {}) {
  Dataset rows;
  read_uci(path, options, [&](const Example& row) { rows.push_back(row); });
  return rows;
}

Dataset rows_of(const std::string& text, const UciOptions& options = {}) {
  return rows_in(Scratch().write("rows.csv", text), options);
}

TEST(Uci, SuitsAndRanksAreNumberedAsUciDoes) {
  const Dataset rows = rows_of(clean);
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(to_string(rows[0].cards), "AhAs5d9cKh");
  EXPECT_EQ(rows[1].label, HandClass::straight_flush);
}

TEST(Uci, FilesAsPeopleSaveThemGiveTheCleanRows) {
  for (const std::string& text :
       {replace_all(clean, ",", ";"), replace_all(clean, ",", "\t"), replace_all(clean, ",", "   "),
        replace_all(clean, ",", " , "), replace_all(clean, "\n", ",,\r\n\r\n"), replace_all(clean, ",", ".0,"),
        replace_all(clean, ",", ",0;"), "\ufeff" + header + clean, utf16(header + clean),
        "Poker hands, 2007\n\n" + header + clean, "25010,10\n" + clean, "# " + header + clean,
        replace_all(clean, ",5,", ",\"5\","), clean + ",,,,,,,,,,\n"}) {
    EXPECT_EQ(rows_of(text), rows_of(clean)) << text;
  }
}

TEST(Uci, HeaderDecidesTheOrderAndOtherColumnsGetANote) {
  const Scratch scratch;
  const std::string path =
      scratch.write("rows.csv", ",label,r1,r2,r3,r4,r5,s1,s2,s3,s4,s5\n0,1,1,1,5,9,13,1,2,3,4,1\n");
  EXPECT_EQ(rows_in(path).at(0), rows_of(clean)[0]);
  EXPECT_CONTAINS(read_uci(path, {}, [](const Example&) {}).notes.at(0), "ignored column 1");
}

TEST(Uci, ABadRowIsNamedEvenWhenItIsTheFirst) {
  EXPECT_ERROR(rows_of("1,1,2,1,3,5,4,9,1,13\n" + clean), "rows.csv:1: expected 11 fields, found 10");
  EXPECT_ERROR(rows_of("1,1\n" + clean), "rows.csv:1: expected 11 fields");
  EXPECT_ERROR(rows_of("x,1,2,1,3,5,4,9,1,13,1\n" + clean), "rows.csv:1: S1 is 'x'");
  EXPECT_ERROR(rows_of("H,A,S,A,D,Q,C,J,H,K,1\n" + clean), "rows.csv:1: S1 is 'H'");
  EXPECT_ERROR(rows_of(clean + "1,14,2,1,3,5,4,9,1,13,1\n"), "rows.csv:3: C1 is '14'");
  EXPECT_ERROR(rows_of(clean + "1,1.5,2,1,3,5,4,9,1,13,1\n"), "rows.csv:3: C1 is '1.5'");
  EXPECT_ERROR(rows_of(clean + "1,1,1,1,3,5,4,9,1,13,1\n"), "rows.csv:3: the card Ah is repeated");
  EXPECT_ERROR(rows_of(clean + "Total\n"), "rows.csv:3:");
  EXPECT_ERROR(rows_of("S1,S2,S3,S4,S5,C1,C2,X,C4,C5,CLASS\n" + clean), "no column C3");
  EXPECT_ERROR(rows_of(header), "no rows");
  EXPECT_ERROR(rows_of(clean, {.max_rows = 1}), "more rows than the limit");
}

TEST(Uci, AWrongLabelIsRefusedUnlessRelabelled) {
  const std::string wrong = replace_all(clean, ",8\n", ",5\n");
  EXPECT_ERROR(rows_of(wrong), "rows.csv:2: the label is 5 (flush)");
  EXPECT_EQ(rows_of(wrong, {.relabel = true}), rows_of(clean));
}

TEST(Uci, OracleAgreesWithEveryRealLabel) {
  const std::string path = reference_path("uci/poker-hand-training-true.data");
  SKIP_WITHOUT(path);
  EXPECT_EQ(count_classes(rows_in(path)), (ByClass<std::int64_t>{12493, 10599, 1206, 513, 93, 54, 36, 6, 5, 5}));
  EXPECT_EQ(rows_in(reference_path("uci/poker-hand-testing-head.data")).size(), 5000U);
}

TEST(Uci, ReadsRealFilesAsFound) {
  const std::string folder = reference_path("uci/as-found/");
  SKIP_WITHOUT(folder);
  for (const char* const name : {"kaggle-train.csv", "long-names.csv", "openml.csv", "weka-nominal.arff"})
    EXPECT_EQ(rows_in(folder + name), rows_in(folder + "kaggle-test.csv", {.labels_optional = true})) << name;
  for (const char* const name : {"count-line-first.data", "header-with-spaces.data", "openml.csv"})
    EXPECT_EQ(rows_in(folder + name).size(), 20U) << name;
  EXPECT_EQ(rows_in(folder + "header-lf.csv", {.relabel = true}).size(), 20U);  // nine of its labels are wrong
  EXPECT_ERROR(rows_in(folder + "field-missing-on-line-18.data"), ":18: expected 11 fields");
  EXPECT_ERROR(rows_in(folder + "wrong-labels-on-lines-5-and-6.data"), ":5: the label");
}

std::string notes_on(const std::string& text) {
  return join(read_uci(Scratch().write("rows.csv", text), {}, [](const Example&) {}).notes, "\n");
}

TEST(Uci, UnknownNamesMeanUcisOrder) {
  for (const std::string names : {"a,b,c,d,e,f,g,h,i,j,k\n", "C1,C2,C3,C4,C5,C6,C7,C8,C9,C10,C11\n",
                                  "0,1,2,3,4,5,6,7,8,9,10\n", "S1,C1,S2,C2,S3,X,S4,C4,S5,C5,CLASS\n"}) {
    EXPECT_EQ(rows_of(names + clean), rows_of(clean)) << names;
    EXPECT_CONTAINS(notes_on(names + clean), "UCI's order");
  }
  const std::string numbered = ",a,b,c,d,e,f,g,h,i,j,k\n0,1,1,2,1,3,5,4,9,1,13,1\n1,4,2,4,3,4,4,4,5,4,6,8\n";
  EXPECT_EQ(rows_of(numbered), rows_of(clean));
}

TEST(Uci, LongNamesAndArffAttributesDecideTheOrder) {
  std::string names, attributes = "% from Weka\n@relation 'poker hands'\n";
  for (const std::string kind : {"Rank", "Suit"}) {
    for (const char card : {'1', '2', '3', '4', '5'}) {
      names += kind + " of card #" + card + ",";
      attributes += "@attribute '" + kind + " " + card + "' {1,2,3,4}\n";
    }
  }
  const std::string row = "1,1,5,9,13,1,2,3,4,1,1\n";
  EXPECT_EQ(rows_of(names + "Poker Hand\n" + row).at(0), rows_of(clean)[0]);
  EXPECT_EQ(rows_of(attributes + "@attribute\thand\tnumeric\n@data\n" + row).at(0), rows_of(clean)[0]);
}

TEST(Uci, TheEvaluatorConfirmsClassesCountedFromOne) {
  const std::string from_one = replace_all(replace_all(clean, ",1\n", ",2\n"), ",8\n", ",9\n");
  EXPECT_EQ(rows_of(from_one), rows_of(clean));
  EXPECT_CONTAINS(notes_on(from_one), "counted from 1");
  EXPECT_ERROR(rows_of(from_one + from_one + from_one + from_one + clean), "rows.csv:9: the label is");
  EXPECT_ERROR(rows_of("1,1,2,1,3,5,4,9,1,13,2\n"), "the label is 2");
}

TEST(Uci, RowsWithoutLabelsAreTakenOnlyWhenAskedFor) {
  const std::string bare = "1,1,2,1,3,5,4,9,1,13\n4,2,4,3,4,4,4,5,4,6\n";
  const std::string numbered = "id,S1,C1,S2,C2,S3,C3,S4,C4,S5,C5\n1,1,1,2,1,3,5,4,9,1,13\n2,4,2,4,3,4,4,4,5,4,6\n";
  for (const std::string& text : {bare, numbered}) {
    EXPECT_EQ(rows_of(text, {.labels_optional = true}), rows_of(clean));
    EXPECT_ERROR(rows_of(text), "alphapo predict");
  }
  EXPECT_ERROR(rows_of(replace_all(header, "CLASS", "hand") + replace_all(clean, ",8\n", ",5\n")),
               ":3: the label is 5");
}

}  // namespace
}  // namespace alphapo::test
