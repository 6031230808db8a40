import CorePresentation

extension Poem: JSONConvertible {
    var json: JSON {
        ["id": id.text, "title": title, "author": author, "lines": lines, "favorite": isFavorite]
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
