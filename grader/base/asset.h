/* Files that are built into cgrade. The Makefile embeds each grader/<stage>/assets/<name> as the
 * `struct bytes` asset_<name>, with '.' and '-' in the name turned into '_'. */
#ifndef BASE_ASSET_H
#define BASE_ASSET_H

#include "base/buffer.h"

/* At file scope: DECLARE_ASSET(style_css); then use asset_style_css. A NUL follows the bytes. */
#define DECLARE_ASSET(name) extern const struct bytes asset_##name

#endif
