/* Whose failure something is. These are also cgrade's exit statuses. */
#ifndef BASE_STATUS_H
#define BASE_STATUS_H

enum status {
    STATUS_OK = 0,
    STATUS_CHECK_FAILED = 1,
    STATUS_USAGE = 2, /* wrong usage or configuration */
    STATUS_GRADER_ERROR = 3,
};

#endif
