#include "cli/friends/book.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/system/file.h"
#include "cli/system/say.h"
#include "cli/usage/suggest.h"

static hstego_status add_name(void *context, hs_contact_kind kind, const char *name,
                              hs_error *error)
{
    hs_book *const book = context;
    hs_contact contact = {.kind = kind};

    hs_append(contact.name, sizeof contact.name, "%s", name);
    HS_TRY(hs_buffer_append(&book->storage, &contact, sizeof contact, error));
    book->contacts.all = (void *)book->storage.bytes;
    book->contacts.count++;
    return HSTEGO_OK;
}

static int compare_contacts(const void *one, const void *other)
{
    const hs_contact *const first = one;
    const hs_contact *const second = other;

    return first->kind == second->kind ? strcmp(first->name, second->name)
                                       : (int)first->kind - (int)second->kind;
}

hstego_status hs_book_open(hs_book *book, hs_error *error)
{
    for (hs_contact_kind kind = HS_SELF; kind <= HS_GROUP; kind++)
        HS_TRY(hs_folder_list(kind, add_name, book, error));
    if (book->contacts.count > 0)
        qsort(book->contacts.all, book->contacts.count, sizeof(hs_contact), compare_contacts);
    return HSTEGO_OK;
}

hstego_status hs_book_lock(hs_book *book, hs_error *error)
{
    hs_book_free(book);
    HS_TRY(hs_folder_lock(&book->lock, error));
    HS_TRY(hs_book_open(book, error));
    return hs_book_load(book, error);
}

void hs_book_free(hs_book *book)
{
    if (book->lock > 0)
        (void)close(book->lock);
    hs_buffer_free(&book->storage);
    *book = (hs_book){0};
}

hstego_status hs_contact_load(hs_contact *contact, hs_error *error)
{
    hs_buffer text = {0};
    hs_path path;

    if (hs_contact_has_key(contact))
        return HSTEGO_OK;
    if (!hs_folder_file(&path, contact->kind, contact->name))
        return hs_fail_on_file(error, contact->name, "read");
    hstego_status status = hs_folder_read(path.text, contact->kind != HS_FRIEND, &text, error);
    if (status == HSTEGO_OK)
        status = hs_blame_key_file(hs_contact_set_key(contact, hs_text_of(&text), error), path.text,
                                   error);
    hs_buffer_free(&text);
    return status;
}

hstego_status hs_book_load(hs_book *book, hs_error *error)
{
    hs_error fault;

    for (size_t i = 0; i < book->contacts.count; i++) {
        const hstego_status status = hs_contact_load(&book->contacts.all[i], &fault);

        if (status == HSTEGO_NO_MEMORY)
            return hs_fail_memory(error);
        if (status != HSTEGO_OK)
            hs_say("warning: passed over %s", fault.text);
    }
    return HSTEGO_OK;
}

hstego_status hs_book_find_name(const hs_book *book, const char *name, hs_contact **found,
                                hs_error *error)
{
    hs_contact *const first = *found = hs_find_by_name(book->contacts, name);
    hs_path paths[2];

    if (first == NULL)
        return HSTEGO_OK;

    const size_t after = book->contacts.count - (size_t)(first - book->contacts.all) - 1;
    const hs_contact *const second = hs_find_by_name((hs_contacts){first + 1, after}, name);
    if (second == NULL || !hs_folder_file(&paths[0], first->kind, first->name) ||
        !hs_folder_file(&paths[1], second->kind, second->name))
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "'%s' names both %s and %s", name, paths[0].text, paths[1].text);
    return hs_advise(error, "rename one of those files");
}

hstego_status hs_book_suggest(const hs_book *book, const char *name, hs_error *error)
{
    hs_guess guess = {.typed = name, .size = strlen(name)};

    for (size_t i = 0; i < book->contacts.count; i++) {
        if (book->contacts.all[i].kind != HS_SELF)
            hs_consider(&guess, book->contacts.all[i].name);
    }
    if (guess.best != NULL)
        return hs_advise(error, "did you mean %s?", guess.best);
    return hs_advise(error, "'hstego friends' lists them, and 'hstego friends add' adds one");
}

static hstego_status advise_on_refusal(const hs_book *book, const hs_contact *added,
                                       hs_error *error)
{
    const hs_contact *const holder = hs_find_by_key(book->contacts, added->keys.public);
    const hs_contact *const namesake = hs_find_by_name(book->contacts, added->name);

    if (holder != NULL && holder->kind == HS_SELF)
        hs_advise(error, added->kind == HS_GROUP
                             ? "leave out the file to make a new key for the group"
                             : "ask your friend for what 'hstego me' prints for them");
    if (holder == NULL && namesake != NULL)
        hs_advise(error, "choose another, or first: hstego friends remove %s", namesake->name);
    return error->status;
}

hstego_status hs_book_save(const hs_book *book, const hs_contact *added, hs_error *error)
{
    hs_key_lines lines;
    hs_path path;

    if (hs_admit_contact(book->contacts, added, error) != HSTEGO_OK)
        return advise_on_refusal(book, added, error);
    if (!hs_folder_file(&path, added->kind, added->name))
        return hs_fail_on_file(error, added->name, "write");
    hs_format_key_file(&added->keys, &lines);
    const hstego_status status = hs_folder_create(path.text, lines.text, error);
    hs_wipe(&lines, sizeof lines);
    return status;
}
