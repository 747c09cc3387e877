/* Each fault is on purpose: the probes expect the tools to find them. */
/* NOLINTBEGIN */
int puts(const char *text);
void *malloc(__SIZE_TYPE__ size);

int main(int argc, char **argv) {
    (void)argv;
    int *volatile block = 0;
    for (int i = 0; i < 4; i++) {
        block = malloc(sizeof *block);
    }
    volatile int large = __INT_MAX__;
    large = large + argc;
    if (*block == 12345) {
        large = 0;
    }
    if (argc > 1) {
        block[1] = 0;
    }
    return puts("ran") < 0;
}
/* NOLINTEND */
