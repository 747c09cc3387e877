/* Prints 11 times the inverse, by third's own code, of the 3 by 3 matrix in the arguments. */
int third_main(int argc, char **argv);
#define main third_main
#include "../../solutions/third/third.c" // NOLINT(bugprone-suspicious-include): it has no library
#undef main

int main(int argc, char **argv) {
    Matrix a = new_matrix(3, 3);
    for (int i = 0; i < 9 && i + 1 < argc; i++) {
        a.values[i] = strtod(argv[i + 1], NULL);
    }
    Matrix inverse = invert(a);
    for (int i = 0; i < 9; i++) {
        printf("%.12g ", 11 * inverse.values[i]);
    }
    free(a.values);
    free(inverse.values);
    return 0;
}
