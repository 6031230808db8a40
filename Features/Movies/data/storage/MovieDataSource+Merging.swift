import CoreDatabase

extension MovieDataSource {
    /// Makes two films one. Where both know a fact, `target` keeps its own.
    func merge(_ id: Int, into target: Int) throws {
        let diary = DiaryDataSource(connection)
        let leaving = try diary.history(of: id)
        var history = try diary.history(of: target)
        try diary.save(History(movie: leaving.movie))
        history.merge(leaving)
        try diary.save(history)

        let isListed: Bool? = try connection.value("SELECT is_listed FROM movies WHERE id = \(id)")
        for (old, kept) in zip(try stored(where: "id = \(id)"), try stored(where: "id = \(target)"))
        {
            try update(kept, with: old.facts.updated(with: kept.facts), isListed: isListed == true)
        }
        try connection.execute(
            "UPDATE OR IGNORE tmdb_facts SET movie = \(target) WHERE movie = \(id)"
        )
        try connection.execute("UPDATE merged_ids SET movie = \(target) WHERE movie = \(id)")
        try connection.execute("INSERT INTO merged_ids VALUES (\(id), \(target))")
        try connection.execute("DELETE FROM movies WHERE id = \(id)")
    }
}
