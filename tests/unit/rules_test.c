#include "../support/rule_sample.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

#define GIVEN(...)                                                                                 \
    SCOPED_ARENA(arena);                                                                           \
    struct evidence evidence = rule_sample_gather(arena, &(struct rule_sample){__VA_ARGS__})
#define EXPECT(check, names, outcome)                                                              \
    assert_string_equal(rule_sample_judge(&evidence, check, names, 0), outcome)

static void text_that_is_not_code_breaks_nothing(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include <stdio.h> // #include <unistd.h>\n"
                            "/* qsort(a, n, s, f); */\n"
                            "#define UNUSED qsort(0, 0, 0, 0)\n"
                            "#define QUOTE(x) #x\n"
                            "#if 0\n"
                            "#include <unistd.h>\n"
                            "int g; void f(void) { qsort(0, 0, 0, 0); f(); } it's off\n"
                            "#endif\n"
                            "int main(void) { puts(\"qsort(\" QUOTE(qsort())); } // \\\n"
                            "qsort(0, 0, 0, 0);\n"}});
    EXPECT("forbidden-calls", "library-sort", "kept");
    EXPECT("standard-headers", "", "kept");
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "", 0), "kept");
    EXPECT("required-functions", "f", "-");
}

static void qsort_is_found_through_macros_and_pointers(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include <stdlib.h>\n"
                            "#define ORDER(a) qsort(a, 0, 1, 0)\n"
                            "#define GLUE(a, b) a##b\n"
                            "int main(void) {\n"
                            "  ORDER(\"\");\n"
                            "  void (*by)() = qsort;\n"
                            "  GLUE(q, sort)(\"\", 0, 1, 0);\n"
                            "}\n"}});
    EXPECT("forbidden-calls", "library-sort", "a.c:5 a.c:6 a.c:7");
    EXPECT("forbidden-calls", "std::qsort", "a.c:5 a.c:6 a.c:7");
    EXPECT("forbidden-calls", "bsearch", "kept");
}

static void own_names_are_not_the_librarys_in_c(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "struct job { int sort; void (*stable_sort)(void); };\n"
                            "typedef struct list { struct list *next; } list;\n"
                            "static void qsort(int *array) {}\n"
                            "void unused(int, int nth_element);\n"
                            "int main(void) {\n"
                            "  struct job job = {.sort = 1}; list *set = 0; int a, sort_heap = 2;\n"
                            "  qsort(&job.sort);\n"
                            "  if (sort_heap * a) job.stable_sort();\n"
                            "}\n"}});
    EXPECT("forbidden-calls", "library-sort", "kept");
    EXPECT("forbidden-types", "stl-containers", "kept");
}

static void calls_count_as_written_not_as_compiled(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include <stdio.h>\n"
                            "#include <stdlib.h>\n"
                            "int main(void) {\n"
                            "  int n = 2;\n"
                            "  printf(\"becomes puts\\n\");\n"
                            "  scanf(\"%d\", &n);\n"
                            "  return n * abs(n);\n"
                            "}\n"}});
    EXPECT("forbidden-calls", "puts", "kept");
    EXPECT("forbidden-calls", "printf;scanf;abs", "a.c:5 a.c:6 a.c:7");
}

static void a_prototype_does_not_make_a_function_ones_own(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "void qsort(void *, unsigned long, unsigned long, void *);\n"
                            "int main(void) { qsort(\"\", 0, 1, 0); }\n"}});
    EXPECT("forbidden-calls", "library-sort", "a.c:2");
}

static void a_sanitizer_hides_no_call_and_adds_none(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include <stdlib.h>\n"
                            "int main(void) { int index = 0;\n"
                            "  void (*by)() = qsort;\n"
                            "  return index; }\n"}},
          .flag = "-fsanitize=address");
    EXPECT("forbidden-calls", "index;strlen", "kept");
    EXPECT("forbidden-calls", "library-sort", "a.c:3");
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "", 0), "kept");
}

static void every_library_sort_is_found(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "#include <algorithm>\n"
                              "#include <list>\n"
                              "using namespace std;\n"
                              "int main() {\n"
                              "  int a[2] = {};\n"
                              "  sort(a, a + 2);\n"
                              "  std::stable_sort(a, a + 2);\n"
                              "  list<int> l;\n"
                              "  l.sort();\n"
                              "}\n"}});
    EXPECT("forbidden-calls", "library-sort", "a.cpp:6 a.cpp:7 a.cpp:9");
    EXPECT("forbidden-calls", "std::sort", "a.cpp:6");
    EXPECT("forbidden-calls", "list::sort", "a.cpp:9");
    EXPECT("forbidden-calls", "partial_sort;swap", "kept");
    EXPECT("forbidden-types", "stl-containers", "a.cpp:8");
    EXPECT("no-recursion", "", "kept");
}

static void overloads_of_a_library_function_are_told_apart(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "#include <algorithm>\n"
                              "using namespace std;\n"
                              "void sort(int *a, int n) {}\n"
                              "void swap(int *a, int i, int j) {}\n"
                              "int main() {\n"
                              "  int a[2] = {};\n"
                              "  sort(a, 2);\n"
                              "  swap(a, 0, 1);\n"
                              "  sort(a, a + 2);\n"
                              "}\n"}});
    EXPECT("forbidden-calls", "library-sort", "a.cpp:9");
    EXPECT("forbidden-calls", "swap", "kept");
}

static void own_names_are_not_the_librarys_in_cxx(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp",
                     "#include <string>\n"
                     "template <class T> struct vector { T item; void sort() {} };\n"
                     "class list { public: static void stable_sort(); };\n"
                     "void list::stable_sort() {}\n"
                     "namespace mine { void partial_sort() {} }\n"
                     "template <class F> void never_used(F nth_element) { nth_element(); }\n"
                     "int main() {\n"
                     "  vector<int> v; v.sort(); const list l = list(); list::stable_sort(); "
                     "mine::partial_sort();\n"
                     "  std::string array[2], set = R\"(std::map<int, int> m; std::sort()\";\n"
                     "  auto sort_heap = [] {}; sort_heap();\n"
                     "  for (int i = 0, queue = 1; queue < i;) {}\n"
                     "  enum { stack, deque }; return stack < deque * 2;\n"
                     "}\n"}});
    EXPECT("forbidden-calls", "library-sort", "kept");
    EXPECT("forbidden-types", "stl-containers", "kept");
}

static void containers_are_found_wherever_they_stand(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "#include <array>\n"
                              "#include <vector>\n"
                              "using namespace std;\n"
                              "using std::vector;\n"
                              "typedef vector<int> Row;\n"
                              "int count(const vector<char> &items, int array[]);\n"
                              "pair<int, vector<int>> both;\n"
                              "int main() {\n"
                              "  array<int, 2> two;\n"
                              "  return vector<int>(3).size();\n"
                              "}\n"}});
    EXPECT("forbidden-types", "stl-containers", "a.cpp:5 a.cpp:6 a.cpp:7 a.cpp:9 a.cpp:10");
    EXPECT("forbidden-types", "std::pair", "a.cpp:7");
    EXPECT("forbidden-types", "map", "kept");
}

static void ordinary_beginners_code_has_only_basic_types(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "#include <iostream>\n"
                              "#include <string>\n"
                              "using namespace std;\n"
                              "enum Mood { GOOD };\n"
                              "typedef int Board[9][9];\n"
                              "void show(ostream &out, const string &s, Board b, string names[], "
                              "const char *text) {}\n"
                              "string morseCodeToText(const string &code) { return code; }\n"
                              "int main(int argc, char **argv) {\n"
                              "  string s; Mood mood = GOOD; unsigned u = 0; bool b = true; double "
                              "d = 0; FILE *f = stdin;\n"
                              "  for (size_t i = 0; i < s.size(); i++) {}\n"
                              "  string::size_type at = s.find(\"x\");\n"
                              "  auto n = s.length();\n"
                              "  for (char c : s) {}\n"
                              "  for (string::iterator it = s.begin(); it != s.end(); ++it) {}\n"
                              "  auto less = [&](int x) { return x < at; }; less(1);\n"
                              "  auto unused = [](int x) { return x; };\n"
                              "  try { stoi(s); } catch (const exception &e) {}\n"
                              "}\n"}});
    EXPECT("allowed-types", "char;bool;int;double;strings;arrays", "kept");
    EXPECT("forbidden-types", "stl-containers", "kept");
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "", 0), "kept");
    EXPECT("required-functions", "string morseCodeToText(string)", "kept");
    EXPECT("required-functions", "std::string morseCodeToText(std::string s)", "kept");
    EXPECT("required-functions", "void morseCodeToText(string)", "a.cpp:7");
    EXPECT("forbidden-calls", "string::find", "a.cpp:11");
}

static void each_other_type_is_a_breach_until_it_is_named(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "typedef struct {\n"
                            "  float x;\n"
                            "} Point;\n"
                            "long long total(void) { return 0; }\n"
                            "void f(short s) {}\n"
                            "int main(void) {\n"
                            "  Point p;\n"
                            "  void *any;\n"
                            "  int row[3];\n"
                            "  char text[4], *more;\n"
                            "  unsigned long big;\n"
                            "}\n"}});
    EXPECT("allowed-types", "int;strings", "a.c:2 a.c:4 a.c:5 a.c:7 a.c:8 a.c:9 a.c:11");
    EXPECT("allowed-types", "int;strings;arrays;structs;long", "a.c:2 a.c:5 a.c:8");
    EXPECT("allowed-types", "int;char;arrays;structs;long;short;float;pointers", "kept");
}

static void library_classes_need_their_names(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "#include <utility>\n"
                              "int main() {\n"
                              "  std::pair<int, int> p;\n"
                              "  auto f = [] {\n"
                              "    float inside = 0; };\n"
                              "  f();\n"
                              "}\n"}});
    EXPECT("allowed-types", "int;structs", "a.cpp:3 a.cpp:5");
    EXPECT("allowed-types", "std::pair;float", "kept");
}

static void signatures_compare_types_not_spellings(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#define N 9\n"
                            "typedef struct node *List;\n"
                            "void a(int b[N][N]) {}\n"
                            "static void b(const int (*rows)[9]) {}\n"
                            "void c(int b[][10]) {}\n"
                            "int d(int b[][9]) { return 0; }\n"
                            "void e(int b[][9]);\n"
                            "unsigned long f(List l, _Bool x, char *names[]) { return 0; }\n"
                            "void morseCodeToText(char *in, char *out) {}\n"
                            "int main(void) {}\n"}});
    EXPECT("required-functions",
           "void a(int[][9]);void b(int b[9][9]);a(int (*)[9]);int main(void)", "kept");
    EXPECT("required-functions", "void c(int[][9]);void d(int[][9]);e", "- a.c:5 a.c:6");
    EXPECT("required-functions", "unsigned long int f(List, bool, char **)", "kept");
    EXPECT("required-functions", "f(struct node *head, bool, char *v[])", "kept");
    EXPECT("required-functions", "f(List, bool)", "a.c:8");
    EXPECT("required-functions", "string morseCodeToText(string)", "kept");
    EXPECT("required-functions", "e | a", "kept");
    EXPECT("required-functions", "A", "a.c:3");
}

static void signatures_take_function_pointers_and_further_arguments(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "typedef int (*order)(const void *, const void *);\n"
                            "void sort(int *a, int n, int (*by)(int, int)) {}\n"
                            "void named(order by, int *n) {}\n"
                            "int say(const char *format, ...) { return 0; }\n"
                            "int plain(const char *format) { return 0; }\n"
                            "int main() {}\n"}});
    EXPECT("required-functions",
           "void sort(int *, int, int (*)(int, int));sort(int[], int, int by(int, int));"
           "named(int (*by)(const void *, const void *), int *);named(order, int *);"
           "int say(const char *, ...);int main(void)",
           "kept");
    EXPECT("required-functions",
           "sort(int *, int, int *);named(order, int (*)(void));"
           "say(const char *);plain(const char *, ...)",
           "a.c:2 a.c:3 a.c:4 a.c:5");
}

static void a_method_is_known_by_its_class_whether_or_not_it_is_compiled(void **state) {
    (void)state;
    GIVEN(.files = {
              {"a.cpp",
               "struct Stack { Stack(); void push(int); int operator()(int) { return 0; } };\n"
               "Stack::Stack() {}\n"
               "Stack operator+(Stack a, const Stack &b) { return a; }\n"
               "namespace n { struct Queue { int n; Queue() : n(0) {} ~Queue() {}\n"
               "  void push(int) {} bool operator||(int) { return 0; } }; void f() {} }\n"
               "template <class T> struct Box { T get(); ~Box() = default; };\n"
               "template <class T> T Box<T>::get() { return 0; }\n"
               "template <class T> bool operator<(Box<T>, T) { return 0; }\n"
               "struct List { ~List(); void push(char); };\n"
               "List::~List() {}\n"
               "void List::push(char) {}\n"
               "int main() { Stack()(1); return Box<int>() < 1; }\n"}});
    EXPECT("required-functions",
           "Stack::Stack();Stack operator+(Stack, Stack);operator +;int Stack::operator()(int);"
           "n::Queue::Queue();Queue::~Queue;void Queue::push(int);none|Queue::operator||;n::f;"
           "Box<T>::get;Box::~Box;virtual List::~List();void List::push(char);operator<(Box<int>, "
           "int)",
           "kept");
    EXPECT("required-functions", "Stack::~Stack();Stack::push;List::List;operator-;operator|",
           "- - - - -");
    EXPECT("required-functions", "operator+(Stack);operator<(int);List::push(int)",
           "a.cpp:3 a.cpp:8 a.cpp:11");
}

static void only_a_gcc_of_the_rubrics_reads_the_code(void **state) {
    (void)state;
    assert_string_equal(code_compiler(LEXER_C, "/opt/15/bin/gcc"), "/opt/15/bin/gcc");
    assert_string_equal(code_compiler(LEXER_CXX, "x86_64-linux-gnu-g++-14"),
                        "x86_64-linux-gnu-g++-14");
    assert_string_equal(code_compiler(LEXER_CXX, "clang++"), "g++");
}

static void functions_that_the_compiler_omits_still_exist(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "inline void a() {}\n"
                              "template <class T> auto b(T t) -> T { return t; }\n"
                              "void c(double) {}\n"
                              "void c(int (&b)[9][9]) {}\n"
                              "int main() {}\n"}});
    EXPECT("required-functions", "a;b;void c(int[][9])", "kept");
}

static void classes_count_however_they_are_defined(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "#include \"Puzzle.h\"\n"
                              "class Sudoku final : public Puzzle {};\n"
                              "typedef struct { int x; } Fitness, *FitnessPointer;\n"
                              "using Offspring = Sudoku;\n"
                              "class Declared;\n"
                              "enum class Colour { RED };\n"
                              "template <class Parameter> struct Box {};\n"
                              "// class Comment {};\n"
                              "int main() { if (missing_brace) {\n"},
                    {"Puzzle.h", "struct Puzzle { virtual void f() const = 0; };"},
                    {"Spare.h", "class Spare {};"}},
          .unbuilt = true);
    EXPECT("required-classes",
           "Puzzle;Sudoku;Fitness;FitnessPointer;Offspring;Box;Spare;Algorithm|main", "kept");
    EXPECT("required-classes", "Declared;Colour;Parameter;Comment;x", "- - - - -");
    EXPECT("required-classes", "sudoku", "a.cpp:2");
}

static void a_failed_build_leaves_unknown_what_needs_facts(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include \"lost.h\"\n"
                            "void ReadBoard(int b[][9]) { qsort(; Call(b); }\n"
                            "void PrintBoard(int b[][9]) {\n"}},
          .unbuilt = true);
    EXPECT("required-functions", "void ReadBoard(int[][9]);PrintBoard", "kept");
    EXPECT("required-functions", "Call", "-");
    EXPECT("forbidden-calls", "library-sort", "unknown");
    EXPECT("allowed-types", "char", "unknown");
    EXPECT("recursion", "", "unknown");
    EXPECT("standard-headers", "", "unknown");
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "", 0), "unknown");
}

static void headers_are_judged_where_they_are_included(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include <stdlib.h>\n"
                            "#include \"lib/own.h\"\n"
                            "#include \"string.h\"\n"
                            "#ifdef _WIN32\n"
                            "#include <windows.h>\n"
                            "#elif __STDC_VERSION__ > 201112L\n"
                            "#include <newer.h>\n"
                            "#endif\n"
                            "#define WHICH <sys/time.h>\n"
                            "#include WHICH\n"},
                    {"lib/own.h", "#ifndef _OWN_H_\n"
                                  "#define _OWN_H_\n"
                                  "#include <unistd.h>\n"
                                  "#endif\n"},
                    {"spare.h", "#include <conio.h>\n"}},
          .flag = "-std=c11", .unbuilt = true);
    EXPECT("standard-headers", "", "a.c:10 lib/own.h:3");
    EXPECT("standard-headers", "unistd.h;sys/*", "kept");
    EXPECT("forbidden-headers", "cstdlib;<string.h>", "a.c:1 a.c:3");
    EXPECT("forbidden-headers", "windows.h;conio.h;math.h", "kept");
}

static void the_header_of_everything_has_every_header(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "#include <bits/stdc++.h>\n"
                              "#include <cstdio>\n"
                              "#include <vector>\n"}},
          .unbuilt = true);
    EXPECT("standard-headers", "", "a.cpp:1");
    EXPECT("forbidden-headers", "algorithm", "a.cpp:1");
    EXPECT("forbidden-headers", "conio.h", "kept");
}

static void globals_are_variables_at_file_scope(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include <stdio.h>\n"
                            "#include \"shared.h\"\n"
                            "int pieces[7][7];\n"
                            "extern int count;\n"
                            "int count;\n"
                            "const int steps[2] = {0, 1};\n"
                            "const char *greeting = \"hello\";\n"
                            "int main(void) { static int calls; extern char **environ; return "
                            "!stdin || !environ; }\n"},
                    {"b.c", "#include \"shared.h\"\n"},
                    {"shared.h", "static char flag;\n"}});
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "", 3), "kept");
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "", 2), "a.c:5");
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "[7][7]", 1),
                        "a.c:5 shared.h:1");
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "int[7][7];int;char", 3),
                        "kept");
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "char[7][7];int;char", 3),
                        "a.c:3");
}

static void namespaces_hold_globals_but_classes_do_not(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "namespace game { int score; }\n"
                              "namespace { int hidden; }\n"
                              "struct Counter { static int made; };\n"
                              "int Counter::made;\n"
                              "constexpr int size = 3;\n"
                              "int main() { return hidden; }\n"}});
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "", 0), "a.cpp:1 a.cpp:2");
}

static void recursion_survives_optimisation(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "static int down(int n) {\n"
                            "  return n ? down(n - 1) : 0; }\n"
                            "int main(int argc, char **argv) { return down(argc); }\n"}},
          .flag = "-O2");
    EXPECT("recursion", "", "kept");
    EXPECT("no-recursion", "", "a.c:2");
}

static void mutual_recursion_crosses_files(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "int odd(int);\n"
                            "int even(int n) { return !n || odd(n - 1); }\n"
                            "int main(void) { return even(4); }\n"},
                    {"lib/b.c", "int even(int);\n"
                                "int odd(int n) { return n && even(n - 1); }\n"}});
    EXPECT("recursion", "", "kept");
    EXPECT("no-recursion", "", "a.c:2 lib/b.c:2");
}

static void recursion_that_main_cannot_reach_does_not_count(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "void decoy(void) { decoy(); }\n"
                            "static void step(void) {}\n"
                            "void other(void);\n"
                            "int main(void) { step(); other(); }\n"},
                    {"b.c", "static void step(void) {}\n"
                            "void other(void) { step(); }\n"}});
    EXPECT("recursion", "", "-");
    EXPECT("no-recursion", "", "kept");
}

static void a_pointer_can_lead_to_recursion(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "void down(int n) { if (n) down(n - 1); }\n"
                            "int main(void) { void (*f)(int) = down; f(2); }\n"}});
    EXPECT("recursion", "", "kept");
}

static void recursion_through_a_pointer_is_unknown(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "void (*next)(int);\n"
                            "void down(int n) { if (n) next(n - 1); }\n"
                            "int main(void) { next = down; down(2); }\n"}});
    EXPECT("recursion", "", "unknown");
    EXPECT("no-recursion", "", "unknown");
}

static void an_overload_is_not_recursion_but_a_constructor_can_be(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp",
                     "void print(char c) {}\n"
                     "void print(int n) { print('x'); }\n"
                     "struct Tree { Tree(int depth) { if (depth) Tree child(depth - 1); } };\n"
                     "int main() { print(1); Tree tree(2); }\n"}});
    EXPECT("no-recursion", "", "a.cpp:3");
}

static void supplied_code_neither_breaks_nor_meets_a_rule(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include \"given.h\"\n"
                            "int main(void) { ORDER(\"\"); sort(1); }\n"},
                    {"given.h",
                     "#include <stdlib.h>\n"
                     "#include <unistd.h>\n"
                     "#define ORDER(a) qsort(a, 0, 1, 0)\n"
                     "struct Given { float x; } given;\n"
                     "void sort(int n) { if (n) sort(n - 1); qsort(\"\", 0, 1, 0); }\n"}},
          .supplied = "given.h");
    EXPECT("forbidden-calls", "library-sort", "kept");
    EXPECT("standard-headers", "", "kept");
    EXPECT("allowed-types", "int", "kept");
    assert_string_equal(rule_sample_judge(&evidence, "max-globals", "", 0), "kept");
    EXPECT("no-recursion", "", "kept");
    EXPECT("required-functions", "sort", "-");
    EXPECT("required-classes", "Given", "-");
}

static void flags_decide_conditions(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#if LEVEL > 1\n"
                            "#include <unistd.h>\n"
                            "#else\n"
                            "#include <conio.h>\n"
                            "#endif\n"}},
          .flag = "-DLEVEL=2", .unbuilt = true);
    EXPECT("standard-headers", "", "a.c:2");
}

static void a_pattern_forbids_each_library_function_that_it_matches(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include <stdio.h>\n"
                            "#include <string.h>\n"
                            "struct text { int strength; };\n"
                            "static int stretch(int n) { return n + sizeof(struct text); }\n"
                            "int main(int count, char **words) {\n"
                            "  if (stretch(count) && stdout) count++;\n"
                            "  count += strlen(*words);\n"
                            "  int (*by)() = strcmp;\n"
                            "  return puts(\"\");\n"
                            "}\n"}});
    EXPECT("forbidden-calls", "str*", "a.c:7 a.c:8");
    EXPECT("forbidden-calls", "*", "a.c:7 a.c:8 a.c:9");
    EXPECT("forbidden-calls", "mem*;?printf", "kept");
}

static void a_pattern_takes_methods_only_with_a_class(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "#include <cstring>\n"
                              "#include <sstream>\n"
                              "int main() {\n"
                              "  std::stringstream text(std::string(2, 'x'));\n"
                              "  auto all = text.str();\n"
                              "  return std::strlen(all.c_str());\n"
                              "}\n"}});
    EXPECT("forbidden-calls", "str*", "a.cpp:6");
    EXPECT("forbidden-calls", "string::c_*", "a.cpp:6");
    EXPECT("forbidden-calls", "*::str", "a.cpp:5");
    EXPECT("forbidden-types", "*stream", "a.cpp:4");
    EXPECT("forbidden-types", "unordered_*", "kept");
}

static void the_compiler_decides_a_call_under_a_system_condition(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include <limits.h>\n"
                            "#include <stdlib.h>\n"
                            "int main(void) {\n"
                            "#if INT_MAX > 32767\n"
                            "  qsort(\"\", 0, 1, 0);\n"
                            "#else\n"
                            "  bsearch(0, 0, 0, 0, 0);\n"
                            "#endif\n"
                            "}\n"}});
    EXPECT("forbidden-calls", "qsort", "a.c:5");
    EXPECT("forbidden-calls", "bsearch", "kept");
}

static void a_signature_is_unknown_in_a_program_that_cannot_be_read(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "int f(int n) { return n; } int main(void) {}\n"}}, .flag = "-g0");
    EXPECT("required-functions", "f", "kept");
    EXPECT("required-functions", "void f(char)", "unknown");
}

static void the_librarys_macros_count_by_their_own_names(void **state) {
    (void)state;
    GIVEN(.files = {{"-a \"é\".c", "\xEF\xBB\xBF#include <assert.h>\r\n"
                                   "#include <ctype.h>\r"
                                   "#define LETTER(c) \\\r\n"
                                   "  isalpha(c)\n"
                                   "#pragma cgrade supplied\n"
                                   "#line 90\n"
                                   "int main(int n) { /* one\n"
                                   "  two */ assert(n);\n"
                                   "  return LETTER('\"'); }"}},
          .unbuilt = true);
    evidence.facts = &(struct facts){0};
    EXPECT("forbidden-calls", "assert;isalpha", "-a \"é\".c:8 -a \"é\".c:9");
    EXPECT("forbidden-calls", "__*", "kept");
}

static void slips_that_stop_a_build_do_not_hide_the_source(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp", "#include \"../lost.h\"\n"
                              "#include <C:\\My work\\lost.h>\n"
                              "#inlcude <iostream>\n"
                              "#error unfinished\n"
                              "#include <deep.h>\n"
                              "int n = 1'000; class A { const char *s = \"open; };\n"
                              "/* open"},
                    {"in/deep.h",
                     "#pragma once\n#include <deep.h>\n#include <unistd.h>\nclass B {};"}},
          .unbuilt = true);
    EXPECT("required-classes", "A;B", "kept");
    EXPECT("forbidden-headers", "unistd.h;deep.h", "in/deep.h:3");
}

static void source_that_gcc_cannot_preprocess_is_unknown(void **state) {
    (void)state;
    static const char *const sources[] = {
        "#if 1\nvoid f(void) {}\n",
        "#include \"a.c\"\n",
        "#define D(x) x x x x x x x x x\nD(D(D(D(D(D(x))))))\n",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        GIVEN(.files = {{"a.c", sources[i]}}, .unbuilt = true);
        EXPECT("forbidden-headers", "math.h", "unknown");
        EXPECT("required-functions", "f", "unknown");
    }
}

static void only_calls_that_the_student_wrote_need_allowing(void **state) {
    (void)state;
    GIVEN(.files = {{"a.c", "#include \"given.h\"\n"
                            "#define SIZE(s) strlen(s)\n"
                            "static int index2(size_t (*by)(const char *)) { return by(\"\"); }\n"
                            "int main(int n, char **words) {\n"
                            "  struct { char text[99999]; int free; } a = {0}, b = a;\n"
                            "  printf(\"becomes puts\\n\");\n"
                            "  scanf(\"%d\", &b.free);\n"
                            "  n += SIZE(\"folded\");\n"
                            "  n += isalpha(n);\n"
                            "  int (*by)() = strcmp;\n"
                            "  assert(errno == 0 && stdout); ORDER(a.text); say(); index2(0);\n"
                            "}\n"},
                    {"given.h", "#include <assert.h>\n#include <ctype.h>\n#include <errno.h>\n"
                                "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
                                "#define ORDER(a) qsort(a, 0, 1, 0)\n"
                                "void say(void) { putchar('x'); }\n"}},
          .supplied = "given.h", .flag = "-fstack-protector-all");
    EXPECT("allowed-calls", "printf;scanf;str*;is*", "kept");
    EXPECT("allowed-calls", "puts", "a.c:6 a.c:7 a.c:8 a.c:9 a.c:10");
}

static void cxx_support_and_methods_need_no_allowing(void **state) {
    (void)state;
    GIVEN(.files = {{"a.cpp",
                     "#include <algorithm>\n"
                     "#include <iostream>\n"
                     "using namespace std;\n"
                     "int size(int n) { static string s(2, 'x'); return s.size(); }\n"
                     "void swap(int *a) { delete new pair<int, int>(size_t(1), 2); }\n"
                     "int main() {\n"
                     "  int a[2] = {}; swap(a);\n"
                     "  try { throw runtime_error(\"\"); } catch (...) { cout << 1 << endl; }\n"
                     "  swap(a[0], a[1]);\n"
                     "  string s = to_string(size(1));\n"
                     "  getline(cin, s);\n"
                     "  rotate(a, a, a);\n"
                     "  return std::abs(a[0]);\n"
                     "}\n"}});
    EXPECT("allowed-calls", "std::swap;to_string;get*;rotate;abs", "kept");
    EXPECT("allowed-calls", "printf", "a.cpp:9 a.cpp:10 a.cpp:11 a.cpp:12 a.cpp:13");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_is_not_code_breaks_nothing),
        cmocka_unit_test(qsort_is_found_through_macros_and_pointers),
        cmocka_unit_test(own_names_are_not_the_librarys_in_c),
        cmocka_unit_test(calls_count_as_written_not_as_compiled),
        cmocka_unit_test(a_prototype_does_not_make_a_function_ones_own),
        cmocka_unit_test(a_sanitizer_hides_no_call_and_adds_none),
        cmocka_unit_test(every_library_sort_is_found),
        cmocka_unit_test(overloads_of_a_library_function_are_told_apart),
        cmocka_unit_test(own_names_are_not_the_librarys_in_cxx),
        cmocka_unit_test(containers_are_found_wherever_they_stand),
        cmocka_unit_test(ordinary_beginners_code_has_only_basic_types),
        cmocka_unit_test(each_other_type_is_a_breach_until_it_is_named),
        cmocka_unit_test(library_classes_need_their_names),
        cmocka_unit_test(signatures_compare_types_not_spellings),
        cmocka_unit_test(signatures_take_function_pointers_and_further_arguments),
        cmocka_unit_test(a_method_is_known_by_its_class_whether_or_not_it_is_compiled),
        cmocka_unit_test(only_a_gcc_of_the_rubrics_reads_the_code),
        cmocka_unit_test(functions_that_the_compiler_omits_still_exist),
        cmocka_unit_test(classes_count_however_they_are_defined),
        cmocka_unit_test(a_failed_build_leaves_unknown_what_needs_facts),
        cmocka_unit_test(headers_are_judged_where_they_are_included),
        cmocka_unit_test(the_header_of_everything_has_every_header),
        cmocka_unit_test(globals_are_variables_at_file_scope),
        cmocka_unit_test(namespaces_hold_globals_but_classes_do_not),
        cmocka_unit_test(recursion_survives_optimisation),
        cmocka_unit_test(mutual_recursion_crosses_files),
        cmocka_unit_test(recursion_that_main_cannot_reach_does_not_count),
        cmocka_unit_test(a_pointer_can_lead_to_recursion),
        cmocka_unit_test(recursion_through_a_pointer_is_unknown),
        cmocka_unit_test(an_overload_is_not_recursion_but_a_constructor_can_be),
        cmocka_unit_test(supplied_code_neither_breaks_nor_meets_a_rule),
        cmocka_unit_test(flags_decide_conditions),
        cmocka_unit_test(a_pattern_forbids_each_library_function_that_it_matches),
        cmocka_unit_test(a_pattern_takes_methods_only_with_a_class),
        cmocka_unit_test(the_compiler_decides_a_call_under_a_system_condition),
        cmocka_unit_test(a_signature_is_unknown_in_a_program_that_cannot_be_read),
        cmocka_unit_test(the_librarys_macros_count_by_their_own_names),
        cmocka_unit_test(slips_that_stop_a_build_do_not_hide_the_source),
        cmocka_unit_test(source_that_gcc_cannot_preprocess_is_unknown),
        cmocka_unit_test(only_calls_that_the_student_wrote_need_allowing),
        cmocka_unit_test(cxx_support_and_methods_need_no_allowing),
    };
    return cmocka_run_group_tests(tests, rule_samples_open, rule_samples_close);
}
