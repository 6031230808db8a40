import CorePresentation

extension Poem: JSONConvertible {
    var json: JSON {
        [
            "id": id.text, "title": title, "author": author, "lines": lines, "favorite": isFavorite,
            "book": place?.book.title,
        ]
    }
}

extension PoemListing: JSONConvertible {
    var json: JSON {
        [
            "id": id.text,
            "title": title,
            "author": author,
            "favorite": isFavorite,
            "line": excerpt?.text,
        ]
    }
}

extension Poet: JSONConvertible {
    var json: JSON { ["name": name, "poems": poemCount] }
}

extension SkippedItem: JSONConvertible {
    var json: JSON { ["reason": message] }
}

extension BookListing: JSONConvertible {
    var json: JSON { ["title": book.title, "author": book.author, "poems": poemCount] }
}

extension Passage: JSONConvertible {
    var json: JSON {
        [
            "id": id,
            "poem": poem.id.text,
            "title": poem.title,
            "author": poem.author,
            "lines": lines,
            "note": note,
            "first_line": lineNumbers.lowerBound,
            "last_line": lineNumbers.upperBound,
        ]
    }
}

extension [Poem] {
    /// A command that is given one poem prints that poem, and not a list of one.
    var oneOrAllAsJSON: JSON { count == 1 ? first.json : json }
}
