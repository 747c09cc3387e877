#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct tnode {
    char* key;
    int freq;
    struct tnode *left, *right;
};

int printed = 0;

struct tnode* make_leaf(char* key, int freq)
{
    struct tnode* t = (struct tnode*)malloc(sizeof(struct tnode));
    t->key = strdup(key);
    t->freq = freq;
    t->left = t->right = NULL;
    return t;
}

struct tnode* add(struct tnode* t, char* key)
{
    if (t == NULL)
        return make_leaf(key, 1);
    int cmp = strcmp(key, t->key);
    if (cmp < 0)
        t->left = add(t->left, key);
    else if (cmp > 0)
        t->right = add(t->right, key);
    else
        t->freq++;
    return t;
}

struct tnode* rank(struct tnode* t, struct tnode* out)
{
    if (t == NULL)
        return out;
    out = rank(t->left, out);
    struct tnode** slot = &out;
    while (*slot)
        slot = t->freq > (*slot)->freq ? &(*slot)->left : &(*slot)->right;
    *slot = make_leaf(t->key, t->freq);
    return rank(t->right, out);
}

void show(struct tnode* t)
{
    if (t != NULL) {
        show(t->left);
        if (printed++ < 10)
            printf("%s %d\n", t->key, t->freq);
        show(t->right);
    }
}

int main(int argc, char** argv)
{
    struct tnode* root = NULL;
    char w[100];
    scanf("%*[^a-zA-Z]");
    while (scanf("%99[a-zA-Z]%*[^a-zA-Z]", w) == 1) {
        for (char* p = w; *p; p++)
            *p = tolower(*p);
        root = add(root, w);
    }
    show(rank(root, NULL));
    return 0;
}
