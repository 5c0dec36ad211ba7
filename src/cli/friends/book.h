/* The user's identity, friends and groups, as read from their folder. */
#ifndef HS_CLI_FRIENDS_BOOK_H
#define HS_CLI_FRIENDS_BOOK_H

#include "cli/friends/folder.h"
#include "cli/friends/key_file.h"

/* All zeros is the empty book. */
typedef struct hs_book {
    hs_buffer storage;
    hs_contacts contacts; /* the identity if there is one, then friends, then groups, by name */
    int lock;             /* a descriptor, if above 0 */
} hs_book;

/* Finds out who is in the folder, and loads no key yet. */
hstego_status hs_book_open(hs_book *book, hs_error *error);
/* Opens and loads it anew, and keeps other runs from adding to it until it is freed. */
hstego_status hs_book_lock(hs_book *book, hs_error *error);
void hs_book_free(hs_book *book);

hstego_status hs_contact_load(hs_contact *contact, hs_error *error);
/* Loads every key. A file that holds none gets a warning, and its contact stays empty. */
hstego_status hs_book_load(hs_book *book, hs_error *error);

/* Fails if the name fits two files, which only changing the folder by hand can bring about. */
hstego_status hs_book_find_name(const hs_book *book, const char *name, hs_contact **found,
                                hs_error *error);
/* Adds advice for a name that was not found. Returns the error's status. */
hstego_status hs_book_suggest(const hs_book *book, const char *name, hs_error *error);

static inline bool hs_book_has_friends(const hs_book *book)
{
    return book->contacts.count > (hs_find_self(book->contacts) != NULL ? 1U : 0U);
}

/* Writes a new contact's file, unless the locked book has its name or its key. */
hstego_status hs_book_save(const hs_book *book, const hs_contact *added, hs_error *error);

#endif
